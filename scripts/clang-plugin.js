// Puts Clang in dist/clang/, where both the page and the command load it from. Its files take a
// while to make, so they are cached by what goes into them.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { createTar, parseTar } from "nanotar";
import { Llvm } from "../www/check/cpp/llvm.js";
import * as toolchain from "../www/check/cpp/toolchain.js";
import { ROOT } from "./run.js";
import { CACHE } from "./setup.js";

const { COMPILE, LIBRARIES, PROGRAM_FILE, RARE_HEADERS, RUNTIME, SYSROOT_FILE, TRACER, WITH_PRELUDE } =
  toolchain;
const PACKAGE = join(ROOT, "node_modules/@yowasp/clang");
const OWN = join(ROOT, "www/check/cpp/sysroot");

/** @param {string} name */
const packaged = (name) => readFileSync(join(PACKAGE, name));

const ownFiles = () =>
  readdirSync(OWN, { recursive: true, encoding: "utf8" })
    .map((name) => join(OWN, name))
    .filter((path) => statSync(path).isFile())
    .sort()
    .map((path) => ({ name: `own/${relative(OWN, path).replaceAll("\\", "/")}`, data: readFileSync(path) }));

/** The headers that a solution can reach, the libraries, the precompiled prelude and our runtime. */
async function makeSysroot() {
  console.error("Precompiling C++'s headers");
  const resources = parseTar(packaged("gen/llvm-resources.tar")).filter(({ type }) => type === "file");
  const files = [...resources.map(({ name, data }) => ({ name: `usr/${name}`, data })), ...ownFiles()];
  const llvm = new Llvm(await WebAssembly.compile(packaged("gen/llvm.core.wasm")), files);
  /** @param {string[]} args */
  const run = async (...args) => {
    const { ok, stdout, stderr } = await llvm.run(args);
    if (!ok) throw new Error(stderr);
    return stdout;
  };

  await run(
    ...COMPILE,
    "-emit-pch",
    "-fpch-instantiate-templates",
    "-xc++-header",
    "/own/prelude.h",
    "-o",
    "/prelude.pch",
  );
  const made = ["prelude.pch"];
  for (const part of [...RUNTIME, ...TRACER]) {
    made.push(`own/${part}.o`);
    await run(...COMPILE, ...WITH_PRELUDE, "-O2", "-emit-obj", `/own/${part}.cpp`, "-o", `/own/${part}.o`);
  }

  const everything = ["prelude.h", ...Object.keys(RARE_HEADERS)];
  llvm.write("all.cpp", everything.map((header) => `#include <${header}>\n`).join(""));
  const used = await run(
    ...COMPILE,
    "-Eonly",
    "-sys-header-deps",
    "-MT",
    "all",
    "-dependency-file",
    "-",
    "/all.cpp",
  );
  const headers = new Set(used.match(/(?<= \/)(usr|own)\/\S+/g));
  const kept = [...headers, "own/unchecked.txt", ...LIBRARIES, ...made];
  return createTar(
    kept.map((name) => ({ name, data: llvm.read(name) })),
    { attrs: { mtime: 0 } },
  );
}

/**
 * @param {string} name
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Uint8Array | Promise<Uint8Array>} make
 */
async function cached(name, inputs, make) {
  const hash = inputs
    .reduce((hash, input) => hash.update(input), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
  const path = join(CACHE, `${hash}-${name}`);
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    // Renamed once whole, since another build may be reading the cache.
    writeFileSync(`${path}.${process.pid}`, gzipSync(await make(), { level: 9 }));
    renameSync(`${path}.${process.pid}`, path);
  }
  return { name, hash, data: readFileSync(path) };
}

export async function clangFiles() {
  const version = packaged("package.json");
  const recipe = [JSON.stringify({ ...toolchain }), Object.keys(RARE_HEADERS).join(), String(makeSysroot)];
  return [
    await cached(PROGRAM_FILE, [version], () => packaged("gen/llvm.core.wasm")),
    await cached(SYSROOT_FILE, [version, ...recipe, ...ownFiles().map(({ data }) => data)], makeSysroot),
  ];
}

/** @returns {Promise<import("vite").Plugin>} */
export async function clang() {
  const files = await clangFiles();
  const define = {
    "import.meta.env.CLANG_BYTES": files.reduce((sum, { data }) => sum + data.length, 0),
    // So that a browser never pairs a new page with the files that it kept for an old one.
    "import.meta.env.CLANG_HASHES": JSON.stringify(
      Object.fromEntries(files.map(({ name, hash }) => [name, hash])),
    ),
  };
  return {
    name: "clang",
    config: () => ({ define }),
    configureServer(server) {
      for (const { name, data } of files) {
        server.middlewares.use(`/clang/${name}`, (_request, response) => response.end(data));
      }
    },
    generateBundle() {
      for (const { name, data } of files)
        this.emitFile({ type: "asset", fileName: `clang/${name}`, source: data });
    },
  };
}
