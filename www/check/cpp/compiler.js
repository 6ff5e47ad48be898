// From a solution's text to a WebAssembly module: preprocess, adapt to the judge, parse, instrument, compile.
import { parseTar } from "nanotar";
import { MEMORY_LIMIT_MB } from "../runner.js";
import { faultOf, notesOf, readDiagnostics, WARNINGS } from "./diagnostics.js";
import { instrument } from "./instrument.js";
import { Llvm } from "./llvm.js";
import { HEADERS, isDeclaredBy, isLibraryName, missingInclude, renamed } from "./names.js";
import { declaredNames } from "./syntax.js";
import { asWritten, isMember, partnerOf, readPreprocessed, render, SOURCE_FILE, tokenize } from "./tokens.js";
import * as toolchain from "./toolchain.js";
import { widened } from "./widths.js";

/**
 * @typedef {import("../runner.js").Fault} Fault
 * @typedef {import("./tokens.js").Token} Token
 * @typedef {object} Build
 * @property {Uint8Array<ArrayBuffer>} [program] Unless there is a fault.
 * @property {Fault} [fault]
 * @property {import("../runner.js").Note[]} [notes]
 * @property {number[]} [dropped]
 * @typedef {Build & { tokens: Token[], unit?: import("./syntax.js").Node, int?: string, prelude?: string[] }} Parsed
 */

const { COMPILE, LIBRARIES, PREPROCESS, RARE_HEADERS, RUNTIME, STACK_BYTES, TRACER, WITH_PRELUDE } =
  toolchain;

/** What these leave in place differs between libraries. */
const UNSETTLED = /^(nth_element|partial_sort(_copy)?|sample|shuffle|asm|__asm__)$/;
/** Follows the solution through the preprocessor, to learn what it has defined `int` as. */
const INT_MARK = "sw_int_is";

export class Compiler {
  #llvm;
  /** @type {Set<string>} */
  #precompiled = new Set();
  /** @type {{ source: string, parsed: Parsed } | undefined} A trace follows a check of the same text. */
  #latest;

  /** @param {(name: string) => ReadableStream | Promise<ReadableStream>} open A file of dist/clang/. */
  static async load(open) {
    const [program, sysroot] = [toolchain.PROGRAM_FILE, toolchain.SYSROOT_FILE].map(async (name) =>
      new Response((await open(name)).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    );
    const parts = await Promise.all([program.then(WebAssembly.compile), sysroot.then(parseTar)]);
    return new Compiler(new Llvm(...parts));
  }

  /** @param {Llvm} llvm */
  constructor(llvm) {
    this.#llvm = llvm;
    for (const header of HEADERS) llvm.write(`headers/${header}`, "");
  }

  /**
   * @param {string} source
   * @param {import("./probes.js").ProbeKind[]} kinds Probes that do not compile must not cost the
   *   solution its result, so these are tried in turn, and then none.
   * @returns {Promise<Build>}
   */
  async build(source, kinds) {
    if (this.#latest?.source !== source) this.#latest = { source, parsed: await this.#read(source) };
    const { parsed } = this.#latest;
    const { tokens, unit, fault, notes, dropped } = parsed;
    if (fault || !unit) return { fault, notes };

    for (const Probes of kinds) {
      try {
        const built = await this.#compile(instrument(tokens, unit, Probes), parsed);
        if (built.fault?.cause !== "unsupported") return { ...built, notes, dropped };
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
      }
    }
    return {
      ...(await this.#compile({ source: render(tokens), setUp: "", isTraced: false }, parsed)),
      notes,
      dropped,
    };
  }

  /** @type {(text: string, ...args: string[]) => ReturnType<Llvm["run"]>} */
  #clang(text, ...args) {
    this.#llvm.write(SOURCE_FILE.slice(1), text);
    return this.#llvm.run([...args, SOURCE_FILE]);
  }

  /**
   * @param {string} text
   * @returns {Promise<Parsed>}
   */
  async #read(text) {
    const { ok, stdout, stderr } = await this.#clang(`${text}\n\n${INT_MARK} int`, ...PREPROCESS);
    if (!ok) return { tokens: [], fault: faultOf(readDiagnostics(stderr), "", () => false) };
    const { source, headers } = readPreprocessed(stdout);
    const [code, defined] = source.split(INT_MARK);
    const int = render(widened(tokenize(defined.trim())));
    const tokens = tokenize(code);

    const parsed = await this.#parse(tokens, headers);
    const [open, close] = bodyOfMain(tokens);
    const line = parsed.fault?.cause === "unsupported" ? (parsed.fault.line ?? 0) : 0;
    if (open < 0 || line < tokens[open].line || line > tokens[close].line) return { ...parsed, int };
    // `main` is never called, so what only it needs is left out.
    const without = await this.#parse(tokens.toSpliced(open + 1, close - open - 1), headers);
    return { ...without, int, dropped: [tokens[open].line] };
  }

  /**
   * @param {Token[]} written
   * @param {string[]} headers
   * @returns {Promise<Parsed>}
   */
  async #parse(written, headers) {
    const prelude = await this.#preludeFor(written);
    let source = render(renamed(widened(written), ["main", "sw"], new Set(["sw"])));
    for (;;) {
      const { stdout, stderr } = await this.#clang(
        source,
        ...COMPILE,
        ...prelude,
        ...WARNINGS,
        "-ast-dump=json",
      );
      const [tokens, unit, diagnostics] = [tokenize(source), JSON.parse(stdout), readDiagnostics(stderr)];
      const { all, globals, members } = declaredNames(unit);

      const clashes = [...globals].filter(
        (name) =>
          name &&
          name === asWritten(name) &&
          !isDeclaredBy(name, headers) &&
          (isLibraryName(name) ||
            new RegExp(`error: (reference to '${name}' is ambiguous|redefinition of '${name}' as)`).test(
              stderr,
            )),
      );
      const mended = withoutZeroes(
        clashes.length ? render(renamed(tokens, clashes, members)) : source,
        diagnostics,
      );
      if (mended !== source) {
        source = mended;
        continue;
      }

      const declared = new Set([...all].map(asWritten));
      const judgeFinds = (/** @type {string} */ name) =>
        isDeclaredBy(name, headers) &&
        !declared.has(name) &&
        new RegExp(`namespace std ;|std :: ${name}\\b`).test(source);
      const fault =
        faultOf(diagnostics, source, judgeFinds) ??
        missingInclude(written, headers, declared) ??
        unsettled(written, declared) ??
        (all.has("solution") ? undefined : { cause: "no-solution" });
      return { tokens, unit, prelude, fault, notes: notesOf(diagnostics) };
    }
  }

  /** @param {Token[]} tokens */
  async #preludeFor(tokens) {
    const headers = Object.entries(RARE_HEADERS)
      .filter(([, names]) => tokens.some(({ text }) => names.test(text)))
      .map(([header]) => header);
    if (headers.length === 0) return WITH_PRELUDE;
    // Precompiled on top of the prelude, which also keeps them out of the syntax tree.
    const file = headers.join("-");
    if (!this.#precompiled.has(file)) {
      this.#llvm.write(`${file}.h`, headers.map((header) => `#include <${header}>\n`).join(""));
      await this.#llvm.run([
        ...COMPILE,
        ...WITH_PRELUDE,
        "-emit-pch",
        "-xc++-header",
        `/${file}.h`,
        "-o",
        `/${file}.pch`,
      ]);
      this.#precompiled.add(file);
    }
    return ["-include-pch", `/${file}.pch`];
  }

  /**
   * @param {ReturnType<typeof instrument>} code
   * @param {Parsed} parsed
   * @returns {Promise<Build>}
   */
  async #compile({ source, setUp, isTraced }, { tokens, int, prelude = [] }) {
    const entry = `SW_EXPORT(solve) double sw_solve_() { sw::Tree<${int}> sw_tree_; ${setUp}
      return solution(sw_tree_.info, sw_tree_.edges); }`;
    const text = `${source}\n${entry}`;
    // An object holds every zero of a global table, and a file in memory is copied whole at each write.
    const compiled = await this.#clang(text, ...COMPILE, ...prelude, "-w", "-emit-obj", "-o", "-");
    if (!compiled.ok) {
      const [{ message, line }] = readDiagnostics(compiled.stderr);
      const isInCall = line === text.split("\n").length;
      return { fault: isInCall ? { cause: "no-solution" } : { cause: "unsupported", message, line } };
    }

    this.#llvm.write("solution.o", compiled.output);
    const runtime = [...RUNTIME, ...(isTraced ? TRACER : [])].map((part) => `own/${part}.o`);
    const { ok, stderr } = await this.#llvm.run([
      ...[
        "wasm-ld",
        "--entry=_initialize",
        "--strip-all",
        "--fatal-warnings",
        "--export=__stack_pointer",
        "-o",
        "/solution.wasm",
      ],
      // Below everything else, so that a stack which overflows leaves the memory and traps.
      ...["--stack-first", "-z", `stack-size=${STACK_BYTES}`, `--max-memory=${MEMORY_LIMIT_MB * 2 ** 20}`],
      ...["solution.o", ...runtime, ...LIBRARIES].map((path) => `/${path}`),
    ]);
    if (ok) return { program: this.#llvm.read("solution.wasm") };
    if (/memory too small/.test(stderr)) return { fault: { cause: "memory" } };
    const [, symbol = stderr] = /(?:undefined|duplicate) symbol: (.*)/.exec(stderr) ?? [];
    const name = /^[\w:]*?(\w+)(\(|$)/.exec(symbol)?.[1] ?? "";
    const line = tokens.find(({ text }) => text === name)?.line;
    if (!line || isLibraryName(name)) return { fault: { cause: "unsupported", message: symbol, line } };
    return { fault: { cause: "syntax", message: `undefined reference to '${asWritten(symbol)}'`, line } };
  }
}

/**
 * The braces of the solution's own `main`.
 * @param {Token[]} tokens
 */
function bodyOfMain(tokens) {
  const name = tokens.findIndex(({ text }, index) => text === "main" && tokens[index + 1]?.text === "(");
  const open = name < 0 ? 0 : partnerOf(tokens, name + 1) + 1;
  const close = open && tokens[open]?.text === "{" ? partnerOf(tokens, open) : -1;
  return close < 0 ? [-1, -1] : [open, close];
}

/**
 * g++ takes `int seen[n] = {0}`, and here every variable starts as zero anyway.
 * @type {(source: string, diagnostics: import("./diagnostics.js").Diagnostic[]) => string}
 */
function withoutZeroes(source, diagnostics) {
  const lines = source.split("\n");
  for (const { message, line = 0 } of diagnostics) {
    if (!message.startsWith("variable-sized object")) continue;
    lines[line - 1] = lines[line - 1].replace(/\] (= )?\{( (0|false|,|\{|\}))*? \}(?= [;,])(?! , [{}])/, "]");
  }
  return lines.join("\n");
}

/** @type {(tokens: Token[], declared: Set<string>) => Fault | undefined} */
function unsettled(tokens, declared) {
  const hasTables = tokens.some(({ text }) => text.startsWith("unordered_"));
  const token = tokens.find(({ text }, index) => {
    // A hash that only places an element in a table may have any value.
    const differs = UNSETTLED.test(text) || (text === "hash" && !hasTables);
    return differs && !declared.has(text) && !isMember(tokens, index);
  });
  return token && { cause: "unsupported", message: token.text, line: token.line };
}
