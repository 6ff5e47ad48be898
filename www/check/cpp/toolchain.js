// The compiler's files and its command lines, shared by the build and by the check.

/**
 * In dist/clang/, both gzipped. Under a name that ends in .gz, some hosts would unpack them on the way.
 */
export const PROGRAM_FILE = "llvm.bin";
export const SYSROOT_FILE = "sysroot.bin";

/** Too large to precompile for everyone. Each is read when a solution has one of its names. */
export const RARE_HEADERS = {
  sstream: /^[io]?stringstream$/,
  iomanip: /^set(w|fill|precision|base)$/,
  chrono: /^chrono$/,
  fstream: /^[io]?fstream$/,
};

const FRONT_END = [
  ...["clang", "-cc1", "-triple", "wasm32-unknown-wasip1", "-std=gnu++17", "-fgnuc-version=4.2.1"],
  ...["-fno-caret-diagnostics", "-fno-spell-checking", "-fno-temp-file", "-disable-free"],
];

/** Expands the solution's own macros. Each header that it may include is an empty file in /headers. */
export const PREPROCESS = [...FRONT_END, "-E", "-I/headers", "-D__linux__", "-w"];

export const COMPILE = [
  ...FRONT_END,
  ...["/own", "/usr/include/c++/v1", "/usr/include", "/usr/include/wasm32-wasip1"].flatMap((folder) => [
    "-internal-isystem",
    folder,
  ]),
  ...["-O1", "-mconstructor-aliases", "-fno-threadsafe-statics", "-discard-value-names"],
  ...["-disable-llvm-verifier", "-fno-validate-pch", "-D_GNU_SOURCE", "-D_LIBCPP_NO_ABI_TAG"],
  ...["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES", "-D_WASI_EMULATED_PROCESS_CLOCKS"],
  // An index past the end of a container, or a pop from an empty one, is caught where it happens.
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  ...["-fsanitize=array-bounds,integer-divide-by-zero,null,return", "-fstrict-flex-arrays=3"],
  "-fsanitize-ignorelist=/own/unchecked.txt",
  // g++ lets these pass.
  ...["-Wno-c++11-narrowing", "-Wno-register"],
  // What the language leaves open is settled, so that a traced run is the run that was checked.
  ...["-fwrapv", "-ftrivial-auto-var-init=zero", "-fno-finite-loops"],
];

export const WITH_PRELUDE = ["-include-pch", "/prelude.pch"];

/** The judge's stack is as large. */
export const STACK_BYTES = 8 * 2 ** 20;

/** The parts of the runtime that every solution links, and those that only a traced one does. */
export const RUNTIME = ["judge/numbers", "judge/unordered", "probes/checks"];
export const TRACER = ["probes/trace", "probes/values"];

export const LIBRARIES = [
  ...["crt1-reactor.o", "libc++.a", "libc++abi.a", "libc-printscan-long-double.a", "libc.a"]
    .concat("libwasi-emulated-process-clocks.a")
    .map((name) => `usr/lib/wasm32-wasip1/${name}`),
  "usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
];
