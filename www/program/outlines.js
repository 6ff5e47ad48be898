// Each strategy's listing, statement for statement, with no language's syntax.

import { countFlock } from "../core/tree.js";
import { act, call, each, jump, pruneIf, repeat, skipIf, when } from "./statements.js";

/** @import { Tree } from "../core/tree.js" */
/** @import { Statement, Variables } from "./statements.js" */

/**
 * @typedef {object} Outline
 * @property {import("../core/languages.js").Language} language The one that its readers know it in.
 * @property {string} best The name of the variable that holds the log's `best`.
 * @property {string} [table] The name of the variable that describes the tree, node by node.
 * @property {boolean} [usesMask] Whether it keeps the visited nodes as the bits of an integer.
 * @property {[string, string]} [handsOver] A caller's list, and the name under which its callee changes it.
 * @property {(line: import("./replay.js").Line) => boolean} [isCounted] Whether the running call's animal
 *   is in its counts yet, where the arguments leave it out.
 * @property {Statement[]} solution
 * @property {Statement[]} dfs
 * @property {(path: number[], tree: Tree, shared: Variables) => Variables} onEntry The arguments of
 *   the call at the end of `path`, and any shared variable that its callers have changed.
 */

/**
 * @param {string} name
 * @param {number[]} values
 */
const bind = (name, values) => values.map((value) => ({ [name]: value }));

/** @param {unknown[]} list */
const indices = (list) => [...list.keys()];

/** @param {number} node */
const bit = (node) => 1n << BigInt(node);

/**
 * @param {number[]} nodes
 * @param {Tree} tree
 */
function flagsOf(nodes, { info }) {
  const flags = info.map(() => false);
  for (const node of nodes) flags[node] = true;
  return flags;
}

/**
 * The flock, under the listings' names for it.
 * @param {number[]} nodes
 * @param {Tree} tree
 */
function flockOf(nodes, tree) {
  const { sheep, wolves } = countFlock(tree, nodes);
  return { sheep, wolf: wolves };
}

/** @param {number[]} nodes */
export const maskOf = (nodes) => nodes.reduce((mask, node) => mask | bit(node), 0n);

/**
 * @param {string} best
 * @param {Statement[]} preparation
 */
const solutionWith = (best, preparation) => [
  act("start"),
  ...preparation,
  act("newBest", () => ({ [best]: 0 })),
  call("callRoot", () => 0),
  jump("answer", "return"),
];

/** @param {Statement[]} body */
const eachEdge = (body) =>
  each("eachEdge", (_, { edges }) => edges.map(([parent, child]) => ({ parent, child })), body);

/** @param {string} name */
const buildAdjacency = (name) => [
  act("newAdjacency", (_, { info }) => ({ [name]: info.map(() => []) })),
  eachEdge([act("addChild", (v) => ({ [name]: v[name].with(v.parent, [...v[name][v.parent], v.child]) }))]),
];

const buildParents = [
  act("newParents", (_, { info }) => ({ parents: info.map(() => 0) })),
  eachEdge([act("setParent", (v) => ({ parents: v.parents.with(v.child, v.parent) }))]),
];

const buildVisited = [
  act("newVisited", (_, tree) => ({ visited: flagsOf([], tree) })),
  act("markRoot", (v) => ({ visited: v.visited.with(0, true) })),
];

// These change `best` and `seen`, whose values depend on all that went before, and come from the log.
export const RAISE = act("raise");
export const REMEMBER = act("remember");
const newSeen = act("newSeen", () => ({ seen: { size: 0, latest: [] } }));

const enter = act("enter");
const pruneLostFlock = pruneIf("testFlock", "wolves");
const pruneSeen = pruneIf("testSeen", "seen");

const callChild = when(
  "testChild",
  (v, { info }) => info[v.child] === 0,
  [call("callSheep", (v) => v.child)],
  [call("callWolf", (v) => v.child)],
);

const visitChild = [
  skipIf("childVisited", (v) => v.visited[v.child]),
  act("mark", (v) => ({ visited: v.visited.with(v.child, true) })),
  callChild,
  act("unmark", (v) => ({ visited: v.visited.with(v.child, false) })),
];

/** @param {Statement[]} body */
const eachEnterable = (body) =>
  each("eachCandidate", (_, { info }) => bind("child", indices(info).slice(1)), [
    skipIf("childVisited", (v) => (v.mask & bit(v.child)) !== 0n),
    skipIf("parentUnvisited", (v) => (v.mask & bit(v.parents[v.child])) === 0n),
    ...body,
  ]);

const grow = () => act("grow", (v) => ({ grown: v.mask | bit(v.child) }));

/** @type {Outline} */
const frontier = {
  language: "python",
  best: "max_sheep",
  table: "num2edges",
  handsOver: ["rest", "can_go"],
  isCounted: ({ variables: v, path }) => v.nsheep + v.nwolf === path.length,
  solution: solutionWith("max_sheep", buildAdjacency("num2edges")),
  dfs: [
    act("enterWithCopies"),
    when("testUsed", (v) => v.used[v.current_loc], [jump("pruned", "return")]),
    act("markUsed", (v) => ({ used: v.used.with(v.current_loc, true) })),
    when(
      "testAnimal",
      (v, { info }) => info[v.current_loc] === 0,
      [act("countSheep", (v) => ({ nsheep: v.nsheep + 1 })), RAISE],
      [act("countWolf", (v) => ({ nwolf: v.nwolf + 1 }))],
    ),
    pruneLostFlock,
    act("extend", (v) => ({ can_go: [...v.can_go, ...v.num2edges[v.current_loc]] })),
    each("eachMove", (v) => bind("next_loc", v.can_go), [
      act("copy", (v) => ({ rest: v.can_go })),
      act("removeChosen", (v) => ({ rest: v.rest.toSpliced(v.rest.indexOf(v.next_loc), 1) })),
      call("callWithCopies", (v) => v.next_loc),
    ]),
  ],
  onEntry(path, tree, { num2edges }) {
    const callers = path.slice(0, -1);
    const { sheep, wolf } = flockOf(callers, tree);
    const entered = flagsOf(path, tree);
    return {
      current_loc: path.at(-1),
      nsheep: sheep,
      nwolf: wolf,
      can_go: callers.flatMap((node) => num2edges[node]).filter((node) => !entered[node]),
      used: flagsOf(callers, tree),
    };
  },
};

/** @type {Outline} */
const visited = {
  language: "java",
  best: "maxSheep",
  table: "adjList",
  solution: solutionWith("maxSheep", [...buildAdjacency("adjList"), ...buildVisited]),
  dfs: [
    enter,
    pruneLostFlock,
    each("eachNode", (_, { info }) => bind("node", indices(info)), [
      skipIf("nodeUnvisited", (v) => !v.visited[v.node]),
      each("eachChild", (v) => bind("child", v.adjList[v.node]), visitChild),
    ]),
    RAISE,
  ],
  onEntry: (path, tree) => ({ ...flockOf(path, tree), visited: flagsOf(path, tree) }),
};

/** @type {Outline} */
const path = {
  language: "java",
  best: "maxSheep",
  table: "adjList",
  solution: solutionWith("maxSheep", [...buildAdjacency("adjList"), act("newPath", () => ({ path: [0] }))]),
  dfs: [
    enter,
    pruneLostFlock,
    each("eachOnPath", (v) => bind("i", indices(v.path)), [
      each("eachChild", (v) => bind("child", v.adjList[v.path[v.i]]), [
        skipIf("childVisited", (v) => v.path.includes(v.child)),
        act("push", (v) => ({ path: [...v.path, v.child] })),
        callChild,
        act("pop", (v) => ({ path: v.path.slice(0, -1) })),
      ]),
    ]),
    RAISE,
  ],
  onEntry: (path, tree) => ({ ...flockOf(path, tree), path }),
};

/** @type {Outline} */
const edges = {
  language: "python",
  best: "best",
  solution: solutionWith("best", buildVisited),
  dfs: [
    enter,
    pruneLostFlock,
    RAISE,
    eachEdge([skipIf("parentUnvisited", (v) => !v.visited[v.parent]), ...visitChild]),
  ],
  onEntry: visited.onEntry,
};

/** @type {Outline} */
const memo = {
  language: "python",
  best: "best",
  table: "parents",
  usesMask: true,
  solution: solutionWith("best", [...buildParents, newSeen]),
  dfs: [enter, pruneLostFlock, pruneSeen, REMEMBER, RAISE, eachEnterable([grow(), callChild])],
  onEntry: (path, tree) => ({ ...flockOf(path, tree), mask: maskOf(path) }),
};

/** @type {Outline} */
const sheepFirst = {
  language: "python",
  best: "best",
  table: "parents",
  usesMask: true,
  solution: solutionWith("best", [
    ...buildParents,
    act("newUseful", (_, tree) => ({ useful: flagsOf([], tree) })),
    each("eachNode", (_, { info }) => bind("node", indices(info)), [
      act("startClimb", (v) => ({ up: v.node })),
      repeat("testClimb", (v, { info }) => info[v.node] === 0 && !v.useful[v.up], [
        act("markUseful", (v) => ({ useful: v.useful.with(v.up, true) })),
        act("climb", (v) => ({ up: v.parents[v.up] })),
      ]),
    ]),
    newSeen,
  ]),
  dfs: [
    enter,
    pruneLostFlock,
    pruneIf("testUseful", "no-sheep"),
    pruneSeen,
    REMEMBER,
    RAISE,
    act("newWolves", () => ({ wolves: [] })),
    eachEnterable([
      when("testChild", (v, { info }) => info[v.child] === 0, [
        grow(),
        call("callSheep", (v) => v.child),
        jump("sheepSuffices", "return"),
      ]),
      act("keepWolf", (v) => ({ wolves: [...v.wolves, v.child] })),
    ]),
    each("eachWolf", (v) => bind("child", v.wolves), [grow(), call("callWolf", (v) => v.child)]),
  ],
  onEntry: (path, tree) => ({ node: path.at(-1), ...flockOf(path, tree), mask: maskOf(path) }),
};

/** @type {Record<string, Outline>} */
export const OUTLINES = { frontier, visited, path, edges, memo, "sheep-first": sheepFirst };
