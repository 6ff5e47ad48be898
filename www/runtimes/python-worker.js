// The page's Python worker, which runs inside sandbox.js. It is handed Pyodide's files.
import { pythonHarness } from "../check/python/harness.js";
import { serve } from "../check/serve.js";

/** @type {Record<string, string>} */
const MODULES = import.meta.glob("../check/python/checker/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** @param {string} path */
const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {Record<string, ArrayBuffer>} files */
async function start(files) {
  // The type is ours to give, so it does not matter what the host called the wasm.
  globalThis.fetch = async (url) =>
    new Response(files[nameOf(String(url))], { headers: { "Content-Type": "application/wasm" } });
  // Pyodide refuses a worker that has this, only because old browsers' workers had no `import()`.
  Object.assign(globalThis, { importScripts: undefined });
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(
      (name) =>
        import(/* @vite-ignore */ URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }))),
    ),
  );
  const modules = Object.fromEntries(Object.entries(MODULES).map(([path, text]) => [nameOf(path), text]));
  return pythonHarness(loadPyodide, { indexURL: "file:///", createPyodideModule }, modules);
}

globalThis.onmessage = ({ data, ports: [port] }) => serve(port, () => start(data));
