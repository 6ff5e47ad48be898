import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let dist/ work under any path of any host.
  base: "./",
  build: { target: "es2022", modulePreload: { polyfill: false } },
  worker: { format: "es" },
  server: { watch: { ignored: ["**/target/**"] } },
});
