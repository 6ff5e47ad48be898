// Reads Clang's report. An error that the judge would not have is ours, so the solution is declined.
import { asWritten, SOURCE_FILE } from "./tokens.js";

/**
 * @typedef {import("../runner.js").Fault} Fault
 * @typedef {{ isError: boolean, message: string, flag?: string, line?: number, notes: string }} Diagnostic
 */

/** The warnings whose code gives another result here than at the judge. */
const DIFFERS = new Map([
  ["-Wunsequenced", "f(i++, i)"],
  ["-Wsizeof-array-argument", "sizeof(pointer)"],
  ["-Wsizeof-pointer-memaccess", "sizeof(pointer)"],
  ["-Wsizeof-pointer-div", "sizeof(pointer)"],
]);
const NOTED = ["-Wuninitialized", "-Wsometimes-uninitialized"];
export const WARNINGS = [...DIFFERS.keys(), ...NOTED];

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

/**
 * The other errors that the judge would not have, and what each says that the solution uses.
 * @type {[RegExp, string][]} Matched against the message, then its notes, then its line.
 */
const LACKS = [
  [/^'(.*)' file not found/, "#include <$1>"],
  [/^cannot use '(\w+)' with exceptions disabled/, "$1"],
  [/^variable-sized object may not be initialized/, "int array[n] = {...}"],
  [/^'auto' not allowed in function prototype|^defaulted comparison|<=>/, "C++20"],
  [
    /^no member named '((?:bucket|load|max_|emplace_|equal_|merge|extract)\w*)' in '(?:std::)?unordered_/,
    "$1",
  ],
  [/deduced conflicting types(?=.*\blong long\b).*('(unsigned )?long'|_type')/, "long, size_t"],
  [/no known conversion from '(std::)?uint64_t \*'/, "size_t*"],
  [/^a type specifier is required[\s\S]*^ ?sw_own_main \(/m, "main()"],
  [/^expected unqualified-id\n.*expanded from macro '(\w+)'/, "$1"],
  [/in instantiation of function template specialization 'sw::Argument/, "printf"],
];

/**
 * @param {Diagnostic} error
 * @param {string} text That of its line.
 * @param {(name: string) => boolean} judgeFinds
 * @returns {string | undefined} What the solution uses that is missing here.
 */
function lacking({ message, notes }, text, judgeFinds) {
  const name = NOT_FOUND.exec(message)?.[1] ?? "";
  if (NEWER_NAMES.test(name)) return `${name} (C++20)`;
  if (/^_[_A-Z]/.test(name) || (judgeFinds(name) && !/ in '/.test(message))) return name;
  for (const [sign, what] of LACKS) {
    const match = sign.exec(`${message}\n${notes}\n${text}`);
    if (match) return what.replace("$1", () => match[1]);
  }
}

/**
 * @param {Diagnostic[]} diagnostics
 * @param {string} source
 * @param {(name: string) => boolean} judgeFinds Whether the judge finds a name that was not found here.
 * @returns {Fault | undefined}
 */
export function faultOf(diagnostics, source, judgeFinds) {
  const error = diagnostics.find(({ isError }) => isError);
  if (!error) {
    const warning = diagnostics.find(({ flag }) => DIFFERS.has(flag ?? ""));
    return warning && { cause: "unsupported", message: DIFFERS.get(warning.flag ?? ""), line: warning.line };
  }
  const { message, line, notes } = error;
  const lacked = lacking(error, source.split("\n")[(line ?? 0) - 1] ?? "", judgeFinds);
  if (lacked) return { cause: "unsupported", message: lacked, line };
  const opened = message === "expected '}'" && /:(\d+):\d+: note: to match this '\{'/.exec(notes)?.[1];
  return { cause: "syntax", message, ...(opened ? { line: Number(opened), unclosed: "{" } : { line }) };
}

/** @type {(diagnostics: Diagnostic[]) => import("../runner.js").Note[]} */
export const notesOf = (diagnostics) =>
  diagnostics.flatMap(({ flag, line, message }) =>
    line && NOTED.includes(flag ?? "") ? [{ kind: "warning", line, name: message }] : [],
  );
