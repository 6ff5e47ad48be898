// What the runtimes and compilers bring into dist/. No package holds its licence files, so this
// names each part, and the licences' texts come from SPDX.

/** @typedef {[name: string, licences: string[], copyright: string, source: string]} Part */

const LLVM = ["Apache-2.0", "LLVM-exception"];

/** @type {Part} */
const MUSL = ["musl", ["MIT"], "Rich Felker and others", "https://musl.libc.org"];

/** @type {Part} */
const LIBCXX = [
  "libc++, libc++abi and compiler-rt",
  LLVM,
  "the LLVM Project's contributors",
  "https://llvm.org",
];

/** @type {Part[]} */
export const RUST_PARTS = [
  [
    "Rust's standard library",
    ["MIT", "Unicode-3.0"],
    "the Rust Project Developers; Unicode, Inc.",
    "https://github.com/rust-lang/rust",
  ],
  ["dlmalloc", ["MIT"], "Alex Crichton", "https://github.com/alexcrichton/dlmalloc-rs"],
];

/** @type {Part[]} */
export const BUNDLER_PARTS = [
  ["Vite's and Rolldown's helpers", ["MIT"], "VoidZero Inc. and contributors", "https://vite.dev"],
];

/** By folder of dist/. @type {Record<string, { package: string, parts: Part[] }>} */
export const RUNTIMES = {
  pyodide: {
    package: "pyodide",
    parts: [
      [
        "Pyodide and hiwire",
        ["MPL-2.0"],
        "the Pyodide contributors and Mozilla",
        "https://github.com/pyodide/pyodide",
      ],
      [
        "CPython",
        ["Python-2.0.1"],
        "2001 Python Software Foundation; 2000 BeOpen.com; 1995-2001 Corporation for National Research " +
          "Initiatives; 1991-1995 Stichting Mathematisch Centrum, Amsterdam; All Rights Reserved",
        "https://github.com/python/cpython",
      ],
      ["Emscripten", ["MIT"], "the Emscripten authors", "https://github.com/emscripten-core/emscripten"],
      MUSL,
      LIBCXX,
      ["bzip2", ["bzip2-1.0.6"], "Julian R Seward", "https://sourceware.org/bzip2/"],
      [
        "Expat",
        ["MIT"],
        "Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers",
        "https://libexpat.github.io",
      ],
      [
        "HACL*",
        ["MIT"],
        "INRIA, CMU, Microsoft Corporation and the HACL* contributors",
        "https://github.com/hacl-star/hacl-star",
      ],
      ["libffi", ["MIT"], "Anthony Green, Red Hat, Inc and others", "https://github.com/libffi/libffi"],
      ["liblzma", ["0BSD"], "the XZ Utils authors", "https://tukaani.org/xz/"],
      ["mimalloc", ["MIT"], "Microsoft Corporation, Daan Leijen", "https://github.com/microsoft/mimalloc"],
      ["MiniLZ4, from node-lz4", ["MIT"], "Pierre Curto", "https://github.com/pierrec/node-lz4"],
      ["mpdecimal", ["BSD-2-Clause"], "Stefan Krah", "https://www.bytereef.org/mpdecimal/"],
      ["SQLite", ["blessing"], "nobody: it is in the public domain", "https://sqlite.org"],
      [
        "stackframe and error-stack-parser",
        ["MIT"],
        "Eric Wendelin and other contributors",
        "https://github.com/stacktracejs",
      ],
      ["zlib", ["Zlib"], "Jean-loup Gailly and Mark Adler", "https://zlib.net"],
      [
        "Zstandard",
        ["BSD-3-Clause"],
        "Meta Platforms, Inc. and affiliates",
        "https://github.com/facebook/zstd",
      ],
    ],
  },
  clang: {
    // Its package.json says ISC, but its README gives LLVM's licence, and only LLVM's files are taken.
    package: "@yowasp/clang",
    parts: [
      [
        "Clang, LLD and LLVM, as built by YoWASP",
        LLVM,
        "the LLVM Project's contributors",
        "https://yowasp.org",
      ],
      LIBCXX,
      ["wasi-libc", ["MIT"], "the wasi-libc contributors", "https://github.com/WebAssembly/wasi-libc"],
      MUSL,
      ["cloudlibc", ["BSD-2-Clause"], "Nuxi and contributors", "https://github.com/NuxiNL/cloudlibc"],
    ],
  },
};
