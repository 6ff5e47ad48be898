// `import text from "./worker.js?script"` gives that module, bundled, as the text of one script. A sandboxed
// frame can load nothing, and Vite's own workers are bundled only in a build, and not by its dev server.
import { build } from "vite";

const SUFFIX = "?script";

/** @returns {import("vite").Plugin} */
export function scriptText() {
  /** @type {import("vite").ResolvedConfig} */
  let config;
  return {
    name: "script-text",
    configResolved(resolved) {
      config = resolved;
    },
    async load(id) {
      if (!id.endsWith(SUFFIX)) return;
      const built = await build({
        configFile: false,
        logLevel: "warn",
        build: {
          target: config.build.target,
          write: false,
          lib: { entry: id.slice(0, -SUFFIX.length), formats: ["iife"], name: "script" },
        },
      });
      const { output } = /** @type {any} */ (built)[0];
      config.plugins.find(({ name }) => name === "licences")?.api.collect({}, output);
      const [{ code, moduleIds }] = output;
      for (const path of moduleIds) this.addWatchFile(path.split("?")[0]);
      return `export default ${JSON.stringify(code)}`;
    },
  };
}
