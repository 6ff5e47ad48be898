// Compiles the Rust core into pkg/.
import { readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ROOT, run } from "./run.js";
import { ensureCargoTool, ensurePackages, ensureWasmTarget } from "./setup.js";

ensurePackages();
const { parse } = await import("smol-toml");
/** @type {(name: string) => any} */
const readToml = (name) => parse(readFileSync(join(ROOT, name), "utf8"));

const settings = readToml("wasm-pack.toml");
/** @type {{ name: string, version: string }[]} */
const crates = readToml("Cargo.lock").package;
const [bindgen] = crates.filter(({ name }) => name === "wasm-bindgen");

ensureWasmTarget();
ensureCargoTool("wasm-pack", "wasm-pack", settings.version);
// wasm-pack downloads its own wasm-bindgen unless the one on the PATH matches Cargo.lock exactly.
ensureCargoTool("wasm-bindgen-cli", "wasm-bindgen", bindgen.version);

// Panic messages name source files; this keeps the builder's home folder out of them.
const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
process.env.CARGO_ENCODED_RUSTFLAGS = `--remap-path-prefix=${cargoHome}=cargo`;

const options = ["target", "out-dir"].flatMap((name) => [`--${name}`, settings[name]]);
for (const module of settings.modules) {
  const build = ["build", "--no-pack", "--mode", "no-install", ...options, "--out-name", module];
  const features = ["--no-default-features", "--features", module];
  run(`Compiling the ${module} module to WebAssembly`, "wasm-pack", [...build, "--", ...features]);
}
// This file would make `npm pack` leave the folder out.
rmSync(join(ROOT, settings["out-dir"], ".gitignore"), { force: true });
