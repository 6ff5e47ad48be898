// Loads the traces' module in Node, which cannot fetch a file.
import { readFileSync } from "node:fs";
import { initSync } from "../../pkg/trace.js";

initSync({ module: readFileSync(new URL("../../pkg/trace_bg.wasm", import.meta.url)) });
