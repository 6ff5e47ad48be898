import loadCore from "../../pkg/core.js";
import { loadExtras } from "./load-extras.js";

await Promise.all([loadCore(), loadExtras()]);

export * from "./api.js";
