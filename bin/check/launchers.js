// The languages that the command runs.
import { launchCpp } from "./cpp/launch.js";
import { launchJava } from "./java/launch.js";
import { launchJavaScript, launchPython } from "./node/launch.js";

export const LAUNCHERS = {
  python: { extensions: [".py"], launch: launchPython },
  javascript: { extensions: [".js", ".mjs", ".cjs"], launch: launchJavaScript },
  java: { extensions: [".java"], launch: launchJava },
  cpp: { extensions: [".cpp", ".cc", ".cxx"], launch: launchCpp },
};
