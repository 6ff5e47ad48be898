// Every solution is compiled with the whole library in sight, but the judge shows it only what its own
// includes declare. So a name of the library may be free for its use, or out of its reach.
import table from "./names.json" with { type: "json" };
import { isMember, OWN_PREFIX } from "./tokens.js";

/** @typedef {import("./tokens.js").Token} Token */

const EVERYTHING = "bits/stdc++.h";

/** The headers that declare each name in g++, from scripts/cpp-names.js. */
const HEADERS_OF = new Map(
  Object.entries(table).flatMap(([headers, names]) =>
    names.split(" ").map((name) => [name, headers.split(" ")]),
  ),
);

/** Each of these declares what the header beside it does, near enough. */
const ALIKE = new Map([
  ..."assert ctype float limits math stddef stdint stdio stdlib string time"
    .split(" ")
    .map((name) => /** @type {const} */ ([`${name}.h`, `c${name}`])),
  ["malloc.h", "cstdlib"],
  ["memory.h", "cstring"],
  ["stdbool.h", "cstddef"],
  ["exception", "stdexcept"],
  ["initializer_list", "cstddef"],
]);

/** What a solution may include. */
export const HEADERS = [...new Set([EVERYTHING, ...[...HEADERS_OF.values()].flat(), ...ALIKE.keys()])].filter(
  Boolean,
);

/** @param {string} name */
export const isLibraryName = (name) => HEADERS_OF.has(name);

/** @type {(name: string, included: string[]) => boolean} */
export function isDeclaredBy(name, included) {
  const headers = HEADERS_OF.get(name);
  return included.some(
    (header) => headers && (header === EVERYTHING || headers.includes(ALIKE.get(header) ?? header)),
  );
}

/**
 * The first use of a name that the judge would not find.
 * @param {Token[]} tokens
 * @param {string[]} included
 * @param {Set<string>} declared Every name that the solution declares.
 * @returns {import("../runner.js").Fault | undefined}
 */
export function missingInclude(tokens, included, declared) {
  const token = tokens.find(({ text }, index) => {
    const isNested = tokens[index - 1]?.text === "::" && tokens[index - 2]?.text !== "std";
    // The syntax tree lacks the parameters of a type such as `function<void(int count)>`.
    const isParameter =
      /^(int|long|bool|char|[&>])$/.test(tokens[index - 1]?.text) && /^[,)]$/.test(tokens[index + 1]?.text);
    const isOwn = declared.has(text) || isParameter || isMember(tokens, index) || isNested;
    return !isOwn && HEADERS_OF.get(text)?.[0] && !isDeclaredBy(text, included);
  });
  if (!token) return;
  const message = `'${token.text}' is not declared: add #include <${HEADERS_OF.get(token.text)?.[0]}>`;
  return { cause: "syntax", message, line: token.line };
}

/**
 * Moves the solution's own names out of the library's way.
 * @param {Token[]} tokens
 * @param {string[]} names
 * @param {Set<string>} members Those of its structs, which then go by the new name as well.
 */
export const renamed = (tokens, names, members) =>
  tokens.map((token, index) => {
    const isLibrarys = isMember(tokens, index)
      ? !members.has(token.text)
      : tokens[index - 2]?.text === "std" && tokens[index - 1].text === "::";
    return names.includes(token.text) && !isLibrarys ? { ...token, text: OWN_PREFIX + token.text } : token;
  });
