// Makes a JavaScript solution ready to run.
import { tokenizer } from "acorn";
import {
  bare,
  functionNames,
  isFunction,
  isLoop,
  lineBreaks,
  namesIn,
  nodesIn,
  OPTIONS,
  openedWith,
  parsed,
  spliced,
} from "./syntax.js";

/** @typedef {import("./syntax.js").Syntax} Syntax */

/** @type {Record<string, string>} */
const CLOSERS = { "(": ")", "[": "]", "{": "}", "${": "}" };

/**
 * The bracket that is likeliest to lack its other half. A parser notices only where the file ends.
 * @param {string} source
 * @returns {{ unclosed: string, line: number, at: number } | undefined}
 */
function unclosedBracket(source) {
  const lines = source.split("\n");
  const indentOf = (/** @type {number} */ line) => lines[line - 1].search(/\S/);
  /** @type {Syntax[]} */
  let tokens;
  try {
    tokens = [...tokenizer(source, OPTIONS)];
  } catch {
    return;
  }
  /** @type {(closer: string) => number} */
  const surplus = (closer) =>
    tokens.reduce(
      (sum, { type }) => sum + Number(CLOSERS[type.label] === closer) - Number(type.label === closer),
      0,
    );

  /** @type {{ unclosed: string, line: number, at: number, indent: number }[]} */
  const open = [];
  let suspect;
  for (const [index, { type, loc, start }] of tokens.entries()) {
    const { line, column } = loc.start;
    if (CLOSERS[type.label]) {
      // The last line of a long condition is indented further than its block's end will be.
      const before = tokens[index - 1];
      const indent = before?.type.label === ")" ? before.indent : indentOf(line);
      open.push({ unclosed: type.label.at(-1), line, at: start, indent });
    } else if (Object.values(CLOSERS).includes(type.label)) {
      const opener = open.pop();
      if (!opener) return;
      tokens[index].indent = opener.indent;
      if (CLOSERS[opener.unclosed] !== type.label) {
        open.push(opener);
        break;
      }
      if (column === indentOf(line) && column < opener.indent) suspect ??= opener;
    }
  }
  const last = open.at(-1);
  if (last && surplus(CLOSERS[last.unclosed]) > 0)
    return suspect && suspect.unclosed === last.unclosed && suspect.at > last.at ? suspect : last;
}

/**
 * @param {string} source
 * @param {any} error acorn's.
 * @returns {import("../runner.js").Fault}
 */
export function syntaxFault(source, error) {
  const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
  const bracket = unclosedBracket(source);
  if (!bracket || bracket.at > error.pos) return { cause: "syntax", message, line: error.loc?.line };
  return { cause: "syntax", message, line: bracket.line, unclosed: bracket.unclosed };
}

/**
 * The source without `import` and `export`.
 * @param {string} source
 */
export function asScript(source) {
  const code = source.replace(/^#!/, "//");
  /** @type {(node: Syntax) => string} */
  const print = (node) => {
    const { type, declaration, start, end } = node;
    if (type === "MetaProperty" && node.meta.name === "import") return "Object()";
    if (type === "ImportDeclaration") {
      const bound = node.specifiers.map(
        (/** @type {Syntax} */ { local }) => `const ${local.name} = require(${node.source.raw});`,
      );
      return `;${bound.join("")}${lineBreaks(code, start, end)}`;
    }
    if (!type.startsWith("Export")) return spliced(code, node, print);
    if (!declaration) return `;${lineBreaks(code, start, end)}`;
    const text = lineBreaks(code, start, declaration.start) + print(declaration);
    if (type !== "ExportDefaultDeclaration") return `;${text};`;
    return declaration.type.endsWith("Declaration") && declaration.id
      ? `;${text};module.exports = ${declaration.id.name};`
      : `;module.exports = ${text};`;
  };
  return print(parsed(code));
}

/**
 * The top-level statements, with a declaration split into its variables.
 * @type {(program: Syntax) => Syntax[]}
 */
export const partsOf = (program) =>
  program.body.flatMap((/** @type {Syntax} */ statement) => statement.declarations ?? statement);

/** @type {(part: Syntax) => string[]} */
export const namesBoundBy = (part) => namesIn(part.id ?? part.expression?.left);

/** @param {Syntax} part */
export const awaits = (part) =>
  nodesIn(part, isFunction).some((node) => node.type === "AwaitExpression" || node.await);

/**
 * @param {Syntax} program
 * @returns {import("../runner.js").Note[]}
 */
export function redefinitions(program) {
  const lines = partsOf(program)
    .filter((part) => part.id?.name === "solution" && (isFunction(part) || part.init))
    .map((part) => ({ line: part.loc.start.line, isHoisted: isFunction(part) }));
  // An assignment comes after every declared function, wherever it stands.
  const last = lines.findLast(({ isHoisted }) => !isHoisted) ?? lines.at(-1);
  const first = lines.find((each) => each !== last);
  return last && first ? [{ kind: "redefined", line: last.line, first: first.line }] : [];
}

/**
 * The script without some of its parts.
 * @param {string} code
 * @param {Syntax} program
 * @param {Set<Syntax>} leftOut
 * @param {boolean} isWatched Makes it report each part that it starts, and each call of `solution`.
 */
export function without(code, program, leftOut, isWatched) {
  const parts = new Map(partsOf(program).map((part, index) => [part, index]));
  const names = functionNames(program);
  /** @type {(node: Syntax) => string} */
  const watched = (node) =>
    spliced(code, node, (child) => {
      const text = watched(child);
      if (child === node.callee && bare(child).name === "solution") return `$run.calling(${text})`;
      if (child !== node.body || names.get(node) !== "solution") return text;
      return node.expression ? `($run.calling(), ${text})` : openedWith(text, child, "$run.calling();");
    });
  /** @type {(node: Syntax) => string} */
  const print = (node) => {
    if (!parts.has(node)) return spliced(code, node, print);
    const isVariable = node.type === "VariableDeclarator";
    // `let best = 0, result = solution(...)` keeps `best`, and declares nothing in the other's place.
    if (leftOut.has(node)) return (isVariable ? "{}=0" : ";") + lineBreaks(code, node.start, node.end);
    if (!isWatched || node.directive) return code.slice(node.start, node.end);
    const mark = `$run.starting(${parts.get(node)})`;
    return (isVariable ? `{}=[${mark}], ` : `${mark};`) + watched(node);
  };
  return print(program);
}

const TICK = "--$fuel<0&&($fuel=$run.refuel())";

/**
 * Makes each loop and function look at the clock now and then, so that a case can end itself when its
 * time is up. Also notes the line of each `throw`, as a thrown string has none.
 * @param {string} code
 */
export function withTicks(code) {
  /** @type {(node: Syntax) => string} */
  const print = (node) =>
    spliced(code, node, (child) => {
      const text = print(child);
      if (node.type === "ThrowStatement") return ` $run.throwing(${node.loc.start.line}, (${text}))`;
      if (child !== node.body) return text;
      if (isLoop(node)) return `{${TICK};${text}}`;
      if (!isFunction(node)) return text;
      return node.expression ? `(${TICK}, ${text})` : openedWith(text, child, `${TICK};`);
    });
  return print(parsed(code));
}
