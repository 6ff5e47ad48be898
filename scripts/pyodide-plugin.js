// Puts Pyodide in dist/pyodide/, where both the page and the command load it from.
import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/** @param {string} name */
const pathOf = (name) => fileURLToPath(new URL(`../node_modules/pyodide/${name}`, import.meta.url));

/** @returns {import("vite").Plugin} */
export function pyodide() {
  const sizes = Object.fromEntries(FILES.map((name) => [name, statSync(pathOf(name)).size]));
  return {
    name: "pyodide",
    // For the download's progress bar: a compressed response does not tell its size.
    config: () => ({ define: { "import.meta.env.PYODIDE_FILES": sizes } }),
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const name = FILES.find((each) => request.url === `/pyodide/${each}`);
        if (name) response.end(readFileSync(pathOf(name)));
        else next();
      });
    },
    generateBundle() {
      for (const name of FILES) {
        this.emitFile({ type: "asset", fileName: `pyodide/${name}`, source: readFileSync(pathOf(name)) });
      }
    },
  };
}
