// Builds pkg/ and the static page in dist/.
import "./build-wasm.js";
import { run } from "./run.js";

run("Building the page", "vite", ["build", "--config", "scripts/vite.config.js"]);
run("Writing the package's types", "tsc", ["--project", "scripts/tsconfig.types.json"]);
