// `long` and `size_t` have 64 bits at the judge and 32 in WebAssembly, so they become `long long`.
import { isMember, isWord, partnerOf } from "./tokens.js";

/** @typedef {import("./tokens.js").Token} Token */

const WIDER = new Map(
  Object.entries({
    size_t: "uint64_t",
    ssize_t: "int64_t",
    ptrdiff_t: "int64_t",
    int_fast16_t: "int64_t",
    int_fast32_t: "int64_t",
    uint_fast16_t: "uint64_t",
    uint_fast32_t: "uint64_t",
    LONG_MAX: "LLONG_MAX",
    LONG_MIN: "LLONG_MIN",
    ULONG_MAX: "ULLONG_MAX",
    SIZE_MAX: "ULLONG_MAX",
    to_ulong: "to_ullong",
    labs: "llabs",
    lround: "llround",
    ...Object.fromEntries(
      ["stol", "stoul", "atol", "strtol", "strtoul"]
        .concat(["popcount", "clz", "ctz", "ffs", "parity"].map((name) => `__builtin_${name}l`))
        .map((name) => [name, `${name}l`]),
    ),
    ...Object.fromEntries(["", "f", "s", "sn"].map((kind) => [`${kind}printf`, `sw_${kind}printf`])),
  }),
);

const SPECIFIER = /^(long|int|double|signed|unsigned|const|volatile)$/;
const LONG_LITERAL = /^(0[xX][\da-fA-F']+|0[bB][01']+|[\d']+)([uU]?[lL]|[lL][uU])$/;
const GIVES_SIZE = /^(size|length|capacity|count|npos)$/;
const GIVES_POSITION = /^(r?find|find_(first|last)(_not)?_of)$/;
const BEFORE_CONDITION = /^(if|while|for|switch|constexpr)$/;
const BEFORE_EXPRESSION = /^(return|else|do|case|and|or|not|sizeof)$/;

/** @param {Token[]} tokens */
export function widened(tokens) {
  const result = tokens.map((token, index) => ({ ...token, text: widerText(tokens, index) }));
  const hasStrings = tokens.some(({ text }) => text === "string");
  tokens.forEach(({ text }, index) => {
    if (!GIVES_SIZE.test(text) && !(hasStrings && GIVES_POSITION.test(text))) return;
    const isCall = isMember(tokens, index) && tokens[index + 1]?.text === "(";
    if (!isCall && text !== "npos") return;
    const [first, last] = [startOfChain(tokens, index), isCall ? partnerOf(tokens, index + 1) : index];
    if (first < 0 || last < 0) return;
    result[first].text = `(${result[first].text}`;
    result[last].text += ", sw::wide)";
  });
  return result;
}

/** @type {(tokens: Token[], index: number) => string} */
function widerText(tokens, index) {
  const { text } = tokens[index];
  if (LONG_LITERAL.test(text)) return text.replace(/l/i, "LL");
  // `template <size_t N>` must match the N of a bitset or an array.
  if (text === "size_t" && isTemplateParameter(tokens, index)) return text;
  if (text !== "long") return WIDER.get(text) ?? text;
  for (const direction of [-1, 1]) {
    for (let other = index + direction; SPECIFIER.test(tokens[other]?.text); other += direction) {
      if (["long", "double"].includes(tokens[other].text)) return text;
    }
  }
  return "long long";
}

/** @type {(tokens: Token[], index: number) => boolean} */
function isTemplateParameter(tokens, index) {
  while (index > 0 && !/^(template|[;>(){}])$/.test(tokens[index].text)) index--;
  return tokens[index].text === "template";
}

/**
 * Where an expression such as `graph[node].size` starts, from its last name. -1 if there is no telling.
 * @type {(tokens: Token[], name: number) => number}
 */
function startOfChain(tokens, name) {
  const isName = (/** @type {number} */ at) => isWord(tokens[at]) && !BEFORE_EXPRESSION.test(tokens[at].text);
  for (let start = name; start >= 0; ) {
    const before = tokens[start - 1]?.text;
    const isJoined = [".", "->", "::"].includes(tokens[start].text);
    if (isWord(tokens[start])) {
      if (![".", "->", "::"].includes(before)) return start;
      start--;
    } else if (BEFORE_CONDITION.test(before) || /^>+$/.test(before)) return -1;
    else if (isName(start - 1)) start--;
    else if (tokens[start].text === "::") return start;
    else if (before === ")" || before === "]") start = partnerOf(tokens, start - 1);
    else return isJoined || tokens[start].text === "[" ? -1 : start;
  }
  return -1;
}
