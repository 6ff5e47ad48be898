// Compiles the Rust core into pkg/, but for the modules whose sources have not changed.
// These are the steps of `wasm-pack build`, which itself takes longer to compile than they do to run.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { outputOf, ROOT, run, runAside } from "./run.js";
import { ensureCargoTool, ensurePackages, ensureWasmTarget, WASM_TARGET } from "./setup.js";
import { isFresh, sourcesIn, writeStamp } from "./stamp.js";

process.chdir(ROOT);
ensurePackages();
const { parse } = await import("smol-toml");
/** @type {(name: string) => any} */
const readToml = (name) => parse(readFileSync(name, "utf8"));

const settings = readToml("wasm-pack.toml");
const binaryen = JSON.parse(readFileSync("node_modules/binaryen/package.json", "utf8")).version;
const toolVersions = `${outputOf("rustc", ["--version"])}, binaryen ${binaryen}`;
const BUILD_FILES = ["Cargo.toml", "Cargo.lock", "wasm-pack.toml", "scripts/build-wasm.js"];

/** @param {string} module */
const stampOf = (module) => join("target", "stamps", module);

function installTools() {
  /** @type {{ name: string, version: string }[]} */
  const crates = readToml("Cargo.lock").package;
  const [bindgen] = crates.filter(({ name }) => name === "wasm-bindgen");
  ensureWasmTarget();
  // It reads only what its own version of the library wrote.
  ensureCargoTool("wasm-bindgen-cli", "wasm-bindgen", bindgen.version);
}

/** Where Cargo leaves its last build, less the extension. */
function lastBuild() {
  const metadata = outputOf("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "";
  return join(JSON.parse(metadata).target_directory, WASM_TARGET, "release", "sheep_and_wolves");
}

/**
 * Compiles before it returns, and goes on optimising while the next module compiles.
 * @param {string} module
 */
async function build(module) {
  const isForSize = settings["for-size"].includes(module);
  const cargo = ["build", "--lib", "--release", "--target", WASM_TARGET, "--no-default-features"];
  if (isForSize) cargo.push("--config", 'profile.release.package.sheep-and-wolves.opt-level="s"');
  run(`Compiling the ${module} module to WebAssembly`, "cargo", [...cargo, "--features", module]);
  const built = lastBuild();
  // Those of the other features are not among them.
  const sources = sourcesIn(readFileSync(`${built}.d`, "utf8"));

  const options = ["target", "out-dir"].flatMap((name) => [`--${name}`, settings[name]]);
  run("Writing its bindings", "wasm-bindgen", [`${built}.wasm`, ...options, "--out-name", module]);

  const outputs = ["_bg.wasm", "_bg.wasm.d.ts", ".js", ".d.ts"].map(
    (end) => `${settings["out-dir"]}/${module}${end}`,
  );
  const [wasm] = outputs;
  await runAside(`Optimising the ${module} module`, "wasm-opt", [
    wasm,
    "-o",
    wasm,
    isForSize ? "-Os" : "-O3",
  ]);
  writeStamp(stampOf(module), [...BUILD_FILES, ...sources, ...outputs], toolVersions);
}

const outdated = /** @type {string[]} */ (settings.modules).filter(
  (module) => !isFresh(stampOf(module), toolVersions),
);
if (outdated.length > 0) {
  installTools();
  // Panic messages name source files; this keeps the builder's home folder out of them.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  process.env.CARGO_ENCODED_RUSTFLAGS = `--remap-path-prefix=${cargoHome}=cargo`;
  await Promise.all(outdated.map(build));
  // Left set, it would keep `npm test` and a plain `cargo test` from sharing their builds.
  delete process.env.CARGO_ENCODED_RUSTFLAGS;
}
// `wasm-pack build` leaves this file, which would make `npm pack` leave the folder out.
rmSync(join(settings["out-dir"], ".gitignore"), { force: true });

// For the package's entry for browsers, www/core/browser.js.
const embedded = ["core", "extras"].map(
  (module) =>
    `export const ${module} = "${readFileSync(`${settings["out-dir"]}/${module}_bg.wasm`, "base64")}";\n`,
);
writeFileSync(join(settings["out-dir"], "embedded.js"), embedded.join(""));
