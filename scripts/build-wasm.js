// Compiles the Rust core into pkg/, but for the modules whose sources have not changed.
// These are the steps of `wasm-pack build`, which itself takes longer to compile than they do to run.
// Its last, wasm-opt, is left out: it took nearly as long as the compiler, and made a download 2% smaller and no faster.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
const compiler = outputOf("rustc", ["--version"]) ?? "";
const BUILD_FILES = ["Cargo.toml", "Cargo.lock", "wasm-pack.toml", "scripts/build-wasm.js"];

/** @param {string} module */
const stampOf = (module) => join("target", "stamps", module);

/** It reads only what its own version of the library wrote. */
function ensureBindgen() {
  /** @type {{ name: string, version: string }[]} */
  const crates = readToml("Cargo.lock").package;
  const [{ version }] = crates.filter(({ name }) => name === "wasm-bindgen");
  return ensureCargoTool("wasm-bindgen-cli", "wasm-bindgen", version);
}

/**
 * @param {string} module
 * @returns {Promise<{ module: string, wasm: string, sources: string[] }>} Without the other modules' sources.
 */
async function compile(module) {
  // Panic messages name source files; this keeps the builder's home folder out of them.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  await runAside(
    `Compiling the ${module} module to WebAssembly`,
    "cargo",
    ["build", "--lib", "--release", "--target", WASM_TARGET, "--no-default-features", "--features", module],
    { CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=cargo` },
  );
  const metadata = outputOf("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "";
  const built = join(JSON.parse(metadata).target_directory, WASM_TARGET, "release", "sheep_and_wolves");
  // The next module is written to the same place.
  const wasm = `${built}-${module}.wasm`;
  copyFileSync(`${built}.wasm`, wasm);
  return { module, wasm, sources: sourcesIn(readFileSync(`${built}.d`, "utf8")) };
}

/** @param {Awaited<ReturnType<typeof compile>>} compiled */
function bind({ module, wasm, sources }) {
  const options = ["target", "out-dir"].flatMap((name) => [`--${name}`, settings[name]]);
  const stripped = ["--remove-name-section", "--remove-producers-section"];
  run(`Writing the ${module} module's bindings`, "wasm-bindgen", [
    wasm,
    ...options,
    ...stripped,
    "--out-name",
    module,
  ]);
  const outputs = ["_bg.wasm", "_bg.wasm.d.ts", ".js", ".d.ts"].map(
    (end) => `${settings["out-dir"]}/${module}${end}`,
  );
  writeStamp(stampOf(module), [...BUILD_FILES, ...sources, ...outputs], compiler);
}

const outdated = /** @type {string[]} */ (settings.modules).filter(
  (module) => !isFresh(stampOf(module), compiler),
);
if (outdated.length > 0) {
  ensureWasmTarget();
  // A module compiles on one core, so the tool is built on the others meanwhile.
  const bindgen = ensureBindgen();
  const compiled = [];
  for (const module of outdated) compiled.push(await compile(module));
  await bindgen;
  compiled.forEach(bind);
}
// `wasm-pack build` leaves this file, which would make `npm pack` leave the folder out.
rmSync(join(settings["out-dir"], ".gitignore"), { force: true });

// For the package's entry for browsers, www/core/browser.js.
const embedded = ["core", "extras"].map(
  (module) =>
    `export const ${module} = "${readFileSync(`${settings["out-dir"]}/${module}_bg.wasm`, "base64")}";\n`,
);
writeFileSync(join(settings["out-dir"], "embedded.js"), embedded.join(""));
