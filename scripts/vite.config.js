import { defineConfig } from "vite";
import { clang } from "./clang-plugin.js";
import { licences } from "./licences-plugin.js";
import { OLDEST_BROWSERS } from "./oldest-browsers.js";
import { pyodide } from "./pyodide-plugin.js";
import { scriptText } from "./script-plugin.js";

export default defineConfig({
  // Relative addresses let dist/ work under any path of any host.
  base: "./",
  plugins: [pyodide(), scriptText(), clang(), licences()],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    modulePreload: { polyfill: false },
  },
  // A second chunk would import the worker's own script, which WebKit then runs again.
  worker: { format: "es", rolldownOptions: { output: { codeSplitting: false } } },
  server: { watch: { ignored: ["**/target/**"] } },
});
