import loadCore from "../../pkg/core.js";
import * as embedded from "../../pkg/embedded.js";
import loadExtras from "../../pkg/extras.js";

/** @param {string} base64 */
const source = (base64) => ({ module_or_path: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) });

// Embedded, since a bundler may move this code away from the .wasm files, as Vite 7's dev server does.
await Promise.all([loadCore(source(embedded.core)), loadExtras(source(embedded.extras))]);

export * from "./api.js";
