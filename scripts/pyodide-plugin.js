// Puts Pyodide in dist/pyodide/, where both the page and the command load it from.
import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const IMPORTED = ["pyodide.mjs", "pyodide.asm.mjs"];

/** @param {string} name */
const pathOf = (name) => fileURLToPath(new URL(`../node_modules/pyodide/${name}`, import.meta.url));

/** @returns {import("vite").Plugin} */
export function pyodide() {
  const bytes = FETCHED.reduce((sum, name) => sum + statSync(pathOf(name)).size, 0);
  return {
    name: "pyodide",
    // The size for the download's progress bar: a compressed response does not tell it.
    config: () => ({ define: { "import.meta.env.PYODIDE_BYTES": bytes } }),
    configureServer(server) {
      server.middlewares.use((request, _response, next) => {
        request.url = request.url?.replace(/^\/pyodide\//, "/node_modules/pyodide/");
        next();
      });
    },
    generateBundle() {
      for (const name of [...FETCHED, ...IMPORTED]) {
        this.emitFile({ type: "asset", fileName: `pyodide/${name}`, source: readFileSync(pathOf(name)) });
      }
    },
  };
}
