// Small changes to the JavaScript listings, of the kinds that people make by mistake.
import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { ancestor, full } from "acorn-walk";
import { STRATEGIES } from "../../www/core/node.js";

/**
 * @typedef {any} Syntax A node of acorn's tree.
 * @typedef {{ name: string, kind: "slip" | "limit" | "memo key", source: string }} Mutant
 */

/** @type {Record<string, string[] | undefined>} What each word or sign may be mistaken for. */
const CONFUSED = {
  ...{ ">=": [">", "===", "<="], "<": ["<=", "!=="], "===": ["!=="], "&&": ["||"], "&": ["|", "^"] },
  ...{ "|": ["&", "^", "+"], "+": ["-"], "<<": [">>", "*"], true: ["false"], false: ["true"] },
  ...{
    0: ["1", "-1"],
    1: ["0", "2"],
    max: ["min"],
    push: ["unshift"],
    pop: ["shift"],
    includes: ["indexOf"],
  },
  ...{
    sheep: ["wolf"],
    wolf: ["sheep"],
    nsheep: ["nwolf"],
    nwolf: ["nsheep"],
    mask: ["grown"],
    grown: ["mask"],
  },
  ...{ parent: ["child"], child: ["parent", "node"], node: ["child", "up"], up: ["node"], i: ["0"] },
  ...{ next_loc: ["current_loc"], current_loc: ["next_loc"], rest: ["can_go"], can_go: ["rest"] },
};

/** @param {string} source */
const syntaxOf = (source) => parse(source, { ecmaVersion: "latest" });

/**
 * One word, sign or statement changed or left out.
 * @param {string} source
 * @returns {{ start: number, end: number, text: string }[]}
 */
function slips(source) {
  /** @type {ReturnType<typeof slips>} */
  const changes = [];
  /** @type {(where: { start: number, end: number }, texts?: string[]) => void} */
  const offer = ({ start, end }, texts = []) =>
    void changes.push(...texts.map((text) => ({ start, end, text })));
  /** @param {Syntax} node */
  const textOf = (node) => source.slice(node.start, node.end);

  parse(source, {
    ecmaVersion: "latest",
    onToken: (token) => Object.hasOwn(CONFUSED, textOf(token)) && offer(token, CONFUSED[textOf(token)]),
  });
  full(syntaxOf(source), (/** @type {Syntax} */ node) => {
    const text = textOf(node);
    if (node.type === "ExpressionStatement" || node.type === "IfStatement") offer(node, [";"]);
    if (node.type === "ContinueStatement") offer(node, ["break;", "return;"]);
    if (node.type === "UnaryExpression") offer(node, [textOf(node.argument)]);
    if (node.type === "ArrayExpression" && text.startsWith("[...")) offer(node, [text.slice(4, -1)]);
    if (text.endsWith(".length") && node.type === "MemberExpression")
      offer(node, [`(${text} - 1)`, `Math.min(${text}, 16)`, `Math.min(${text}, 15)`]);
    if (node.type === "ForOfStatement") {
      const list = textOf(node.right);
      offer(
        node.right,
        ["0, 1", "0, 2", "0, 3", "0, 15", "1", "0, -1"].map((part) => `${list}.slice(${part})`),
      );
    }
    if (node.type === "ExpressionStatement" && text.startsWith("dfs(")) offer(node, [`return ${text}`]);
  });
  return changes;
}

/** How each listing's `dfs` spells the node just entered and the set of visited nodes. */
const SPELLINGS = {
  frontier: { node: "current_loc", visited: "used.flatMap((is, node) => (is ? [node] : []))" },
  visited: { visited: "visited.flatMap((is, node) => (is ? [node] : []))" },
  edges: { visited: "visited.flatMap((is, node) => (is ? [node] : []))" },
  path: { node: "path.at(-1)", visited: "path" },
  memo: { visited: "[...info.keys()].filter((node) => (mask >> node) & 1)" },
  "sheep-first": { node: "node", visited: "[...info.keys()].filter((node) => (mask >> node) & 1)" },
};

/** Bounds that are too tight, as a table or a loop that is too short makes. */
const LIMITS = [
  ...[10, 13, 15, 16].map((most) => `SHEEP + WOLF > ${most}`),
  ...[9, 12, 15, 16].map((most) => `SHEEP > ${most}`),
  ...[3, 5, 6].map((most) => `WOLF > ${most}`),
  ...[8, 15].map((most) => `SHEEP - WOLF > ${most}`),
];

/** Keys that take different sets for the same. */
const KEYS = [
  "[SHEEP, WOLF]",
  "[NODE, SHEEP]",
  "[NODE, SHEEP - WOLF]",
  "[NODE, SHEEP, WOLF]",
  "[NODE, SHEEP + WOLF]",
  "VISITED.reduce((sum, node) => sum + node, 0)",
  "VISITED.reduce((sum, node) => sum ^ node, 0)",
  "VISITED.filter((node) => !info[node]).sort()",
  "[NODE, VISITED.filter((node) => !info[node]).sort()]",
  "[NODE, VISITED.filter((node) => node < 16).sort()]",
  "[NODE, VISITED.filter((node) => node < 15).sort()]",
];

/**
 * With a test added where `dfs` has found that the flock is safe.
 * @param {string} listing
 * @param {{ node?: string, visited: string }} spelling
 * @param {string} test
 */
function guarded(listing, { node, visited }, test) {
  const [, wolf, sheep] = /** @type {string[]} */ (/if \((n?wolf) >= (n?sheep)\) return;/.exec(listing));
  const words = { SHEEP: sheep, WOLF: wolf, NODE: node ?? "entered", VISITED: visited };
  const spelt = test.replace(/[A-Z]{4,}/g, (word) => words[/** @type {keyof typeof words} */ (word)]);
  const source = listing
    .replace("  function dfs(", "  const keys = new Set();\n$&")
    .replace(/if \(n?wolf >= n?sheep\) return;/, (safe) => `${safe} if (${spelt}) return;`);
  if (node) return source;
  /** @type {(start: string) => string} The first call is the only one at the outer indent. */
  const argument = (start) => (start.includes("function") ? "entered" : start === "  dfs(" ? "0" : "child");
  return source.replace(/^.*\bdfs\(/gm, (start) => `${start}${argument(start)}, `);
}

/** @param {import("../../www/core/log.js").Strategy} strategy */
const listingOf = (strategy) =>
  readFileSync(new URL(`../../www/listings/${strategy}.js`, import.meta.url), "utf8");

/** @type {(strategy: import("../../www/core/log.js").Strategy, key: string) => string} */
export const withMemo = (strategy, key) =>
  guarded(listingOf(strategy), SPELLINGS[strategy], `keys.size === keys.add(String(${key})).size`);

/** @returns {Mutant[]} */
export function allMutants() {
  return STRATEGIES.flatMap((strategy) => {
    const listing = listingOf(strategy);
    /** @type {(kind: Mutant["kind"], change: string, source: string) => Mutant} */
    const mutant = (kind, change, source) => ({ name: `${strategy}: ${change}`, kind, source });
    const slipped = slips(listing).map(({ start, end, text }) => {
      const change = `line ${listing.slice(0, start).split("\n").length}, ${listing.slice(start, end).split("\n")[0]} to ${text}`;
      return mutant("slip", change, listing.slice(0, start) + text + listing.slice(end));
    });
    return [
      ...slipped.filter(({ source }) => namesAreDeclared(source)),
      ...LIMITS.map((test) => mutant("limit", test, guarded(listing, SPELLINGS[strategy], test))),
      ...KEYS.map((key) => mutant("memo key", key, withMemo(strategy, key))),
    ];
  });
}

/** A mutant that names what is not there fails on any tree, and would flatter the cases. @param {string} source */
function namesAreDeclared(source) {
  /** @type {Map<Syntax, string[]>} */
  const declared = new Map();
  /** @type {[string, Syntax[]][]} */
  const uses = [];
  const SCOPES = /Block|For|Function/;
  try {
    ancestor(
      syntaxOf(source),
      /** @type {any} */ ({
        /** @type {(node: Syntax, state: unknown, above: Syntax[]) => void} */
        VariablePattern(node, _, above) {
          const scope = above.findLast(({ type }) => SCOPES.test(type));
          declared.set(scope, [...(declared.get(scope) ?? []), node.name]);
        },
        /** @type {(node: Syntax, state: unknown, above: Syntax[]) => unknown} */
        Identifier: (node, _, above) => uses.push([node.name, [...above]]),
      }),
    );
  } catch {
    return false;
  }
  return uses.every(
    ([name, above]) =>
      name === "dfs" || name in globalThis || above.some((scope) => declared.get(scope)?.includes(name)),
  );
}

/** Enough for any listing on a cheap tree, many times over. */
const MOST_STEPS = 300_000;

/**
 * Runs a solution in this process, where a step limit stands in for the checker's time limit.
 * @param {string} source
 * @returns {(tree: import("../../www/core/cases.js").Case) => boolean} Whether a tree breaks it.
 */
export function breaker(source) {
  const counted = source.replace(/(for \(.*|while \(.*|function \w+\(.*)\) \{$/gm, "$& step();");
  let steps = 0;
  const tooLong = new Error("too many steps");
  function step() {
    if (++steps > MOST_STEPS) throw tooLong;
  }
  const solution = new Function("step", `${counted}; return solution`)(step);
  return ({ info, edges, expected }) => {
    steps = 0;
    try {
      return (
        solution(
          [...info],
          edges.map((edge) => [...edge]),
        ) !== expected
      );
    } catch {
      return true;
    }
  };
}
