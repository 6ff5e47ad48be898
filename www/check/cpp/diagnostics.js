// Reads Clang's report. An error that the judge would not have is ours, so the solution is declined.
import { asWritten, SOURCE_FILE } from "./tokens.js";

/**
 * @typedef {import("../runner.js").Fault} Fault
 * @typedef {{ isError: boolean, message: string, flag?: string, line?: number, notes: string }} Diagnostic
 */

/** The warnings whose code gives another result here than at the judge. */
const DIFFERS = new Map([
  ["-Wunsequenced", "a variable that one expression both changes and uses"],
  ["-Wsizeof-array-argument", "sizeof on an array parameter, which is the size of a pointer"],
  ["-Wsizeof-pointer-memaccess", "sizeof on a pointer"],
  ["-Wsizeof-pointer-div", "sizeof on a pointer"],
]);
const NOTED = ["-Wuninitialized", "-Wsometimes-uninitialized"];
export const WARNINGS = ["-Wno-everything", ...DIFFERS.keys(), ...NOTED];

const ENTRY = /^(?:\S+ )?(?:fatal )?(error|warning): (.*?)(?: \[(-W[\w+-]+)[^\]]*\])?$/;

/**
 * @param {string} report
 * @returns {Diagnostic[]}
 */
export const readDiagnostics = (report) =>
  report.split(/^(?=(?:\S+ )?(?:fatal )?(?:error|warning): )/m).flatMap((entry) => {
    const [heading, ...notes] = entry.split("\n");
    const [, kind, message, flag] = ENTRY.exec(heading) ?? [];
    // An error inside the library belongs to the line that led to it.
    const line = Number(new RegExp(`^${SOURCE_FILE}:(\\d+)`, "m").exec(entry)?.[1]) || undefined;
    return kind
      ? [{ isError: kind === "error", message: asWritten(message), flag, line, notes: notes.join("\n") }]
      : [];
  });

const NOT_FOUND =
  /(?:undeclared identifier|no (?:member|template|type) named|unknown type name|unknown builtin|undefined template) '(?:std::)?(\w+)/;
const NEWER_NAMES =
  /^(contains|ranges|views|span|ssize|erase(_if)?|popcount|bit_(width|ceil|floor)|count[lr]_(zero|one)|has_single_bit|(starts|ends)_with|midpoint|format|concept|requires|consteval|constinit|\w+_ordering)$/;
const NEWER_SYNTAX = /'auto' not allowed in function prototype|<=>|defaulted comparison/;

/**
 * @param {Diagnostic} error
 * @param {string} text That of its line.
 * @param {(name: string) => boolean} lacksInStd
 * @returns {string | undefined} What the solution uses that is missing here.
 */
function lacking({ message, notes }, text, lacksInStd) {
  const name = NOT_FOUND.exec(message)?.[1] ?? "";
  const header = /^'(.*)' file not found/.exec(message)?.[1];
  if (header) return `#include <${header}>`;
  if (/with exceptions disabled/.test(message)) return "try, catch and throw";
  if (/variable-sized object may not be initialized/.test(message))
    return "an initialised array of variable length";
  if (NEWER_NAMES.test(name)) return `${name} (C++20)`;
  if (NEWER_SYNTAX.test(message) || text.includes("<=>")) return "C++20";
  if (
    / in '(std::)?unordered_/.test(message) &&
    /^(bucket|load|max_|emplace_|equal_|merge|extract)/.test(name)
  )
    return name;
  if (/^_[_A-Z]/.test(name) || (lacksInStd(name) && !/ in '/.test(message))) return name;
  if (/deduced conflicting types.*\blong long\b/.test(notes) && /'(unsigned )?long'|_type'/.test(notes)) {
    return "this mix of long and the library's sizes";
  }
}

/**
 * @param {Diagnostic[]} diagnostics
 * @param {string} source
 * @param {(name: string) => boolean} lacksInStd Whether the judge finds a name that was not found here.
 * @returns {Fault | undefined}
 */
export function faultOf(diagnostics, source, lacksInStd) {
  const error = diagnostics.find(({ isError }) => isError);
  if (!error) {
    const warning = diagnostics.find(({ flag }) => DIFFERS.has(flag ?? ""));
    return warning && { cause: "unsupported", message: DIFFERS.get(warning.flag ?? ""), line: warning.line };
  }
  const { message, line, notes } = error;
  const lacked = lacking(error, source.split("\n")[(line ?? 0) - 1] ?? "", lacksInStd);
  if (lacked) return { cause: "unsupported", message: lacked, line };
  const opened = message === "expected '}'" && /:(\d+):\d+: note: to match this '\{'/.exec(notes)?.[1];
  return { cause: "syntax", message, ...(opened ? { line: Number(opened), unclosed: "{" } : { line }) };
}

/** @type {(diagnostics: Diagnostic[]) => import("../runner.js").Note[]} */
export const notesOf = (diagnostics) =>
  diagnostics.flatMap(({ flag, line, message }) =>
    line && NOTED.includes(flag ?? "") ? [{ kind: "warning", line, name: message }] : [],
  );
