import { readFileSync } from "node:fs";
import * as core from "../../pkg/core.js";
import * as extras from "../../pkg/extras.js";

core.initSync({ module: readFileSync(new URL("../../pkg/core_bg.wasm", import.meta.url)) });
extras.initSync({ module: readFileSync(new URL("../../pkg/extras_bg.wasm", import.meta.url)) });

export * from "./api.js";
