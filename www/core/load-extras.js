import init from "../../pkg/extras.js";
import { loadOnce } from "./load-once.js";

/**
 * Fetches the second WebAssembly module, once. In a browser, parse.js and cases.js work only after
 * that; in Node, node.js loads both modules.
 */
export const loadExtras = loadOnce(init);
