// Installs what the build and the tests need. Each function does nothing if that is there already.
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { addToPath, outputOf, ROOT, run, runAside } from "./run.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
// Outside the checkout, so that every clone shares what is slow to build.
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "sheep-and-wolves");

export function ensurePackages() {
  const installed = statSync(join(ROOT, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  const wanted = statSync(join(ROOT, "package-lock.json"));
  if (installed && installed.mtimeMs >= wanted.mtimeMs) return;
  run("Installing npm packages", "npm", ["ci", "--include=dev", "--ignore-scripts"]);
}

export function ensureWasmTarget() {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries && existsSync(libraries)) return;
  run("Adding Rust's WebAssembly target (needs https://rustup.rs)", "rustup", ["target", "add", WASM_TARGET]);
}

/**
 * Puts that exact version of `program` on the PATH.
 * @param {string} crate
 * @param {string} program
 * @param {string} version
 */
export async function ensureCargoTool(crate, program, version) {
  const folder = join(CACHE, `${crate}-${version}`);
  addToPath(join(folder, "bin"));
  if (outputOf(program, ["--version"]) === `${program} ${version}`) return;
  const args = ["install", crate, "--version", version, "--locked", "--bin", program, "--root", folder];
  // Optimising it takes minutes and saves seconds. The default features only add downloading.
  const quickly = ["--debug", "--config", "profile.dev.debug=false", "--no-default-features"];
  const unchecked = ["debug-assertions", "overflow-checks"].map(
    (name) => `--config=profile.dev.${name}=false`,
  );
  await runAside(`Building ${crate} ${version} (once; about a minute)`, "cargo", [
    ...args,
    ...quickly,
    ...unchecked,
  ]);
}

/**
 * @param {...string} names
 * @returns {string | undefined} The first of them that is on the PATH.
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The browser in `CHROMIUM_PATH` or on the PATH. */
export const findBrowser = () =>
  process.env.CHROMIUM_PATH ||
  findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

export function ensureBrowser() {
  if (findBrowser()) return;
  if (process.getuid?.() === 0 && outputOf("apt-get", ["--version"])) {
    run("Updating Debian's package list", "apt-get", ["update"]);
    run("Installing Chromium and Korean fonts", "apt-get", ["install", "-y", "chromium", "fonts-noto-cjk"]);
  } else {
    run("Downloading Playwright's Chromium (once)", "playwright", ["install", "chromium"]);
  }
}
