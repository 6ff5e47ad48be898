import { defineConfig } from "vite";
import { pyodide } from "./pyodide-plugin.js";

export default defineConfig({
  // Relative addresses let dist/ work under any path of any host.
  base: "./",
  plugins: [pyodide()],
  build: { target: "es2022", modulePreload: { polyfill: false } },
  worker: { format: "es" },
  server: { watch: { ignored: ["**/target/**"] } },
});
