// npm runs this before `npm pack`, and to install the package from a git URL: both need a build.
// It also runs it after a plain `npm install` in a checkout, which should stay quick.
import { realpathSync } from "node:fs";
import { ROOT } from "./run.js";

const {
  npm_command: command = "",
  INIT_CWD: startedIn = ROOT,
  npm_config_ignore_scripts: ignored,
} = process.env;
const installsHere = ["install", "ci"].includes(command) && realpathSync(startedIn) === realpathSync(ROOT);
// Older versions of npm run this even with --ignore-scripts.
if (!installsHere && ignored !== "true") await import("./build.js");
