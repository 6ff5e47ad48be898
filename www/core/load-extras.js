import init from "../../pkg/extras.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * Fetches the second WebAssembly module, once. In a browser, parse.js and cases.js work only after
 * that; in Node, node.js loads both modules.
 */
export function loadExtras() {
  loading ??= init().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
