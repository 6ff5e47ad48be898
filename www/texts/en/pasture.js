import { count, counted, countedWolves } from "./numbers.js";

export const pasture = {
  title: "Pasture",
  rules: ["Gather the most sheep. You may walk back.", "All you meet join. Wolves ≥ sheep: lost."],
  fit: "Show the whole tree",
  showAnswer: "Answer",
  /** @param {import("../../core/solve.js").Solution} answer */
  answer: ({ best, proven, upperBound }) =>
    proven ? `Answer: ${best} sheep` : `Answer: at least ${best}, at most ${upperBound}`,
  replay: "Replay",
  backToSearch: "Back to search",
  /** @param {number} sheep */
  sheep: (sheep) => `${sheep} sheep`,
  wolves: countedWolves,
  canEnter: "can enter",
  best: "best",
  copy: "Copy info and edges",
  /** @param {number} nodes */
  outsideContest: (nodes) => `${counted(nodes, "node")}: outside the contest's 2–17`,
  breakpointsHint: "Pick nodes. Playback stops whenever the search enters one.",
  clearBreakpoints: "Clear all",
  /** @param {number} node */
  notEnterable: (node) => `Node ${node} cannot be entered yet: its parent is not in the flock.`,
  /** @param {number} node */
  notTried: (node) => `This strategy does not try node ${node} here: it takes a sheep first.`,
  /** @type {(call: number, skipped: number) => string} */
  skipped: (call, skipped) =>
    `The search makes this move in call ${count(call)}, so ${counted(skipped, "call")} went by.`,
  states: {
    current: "the shepherd is here",
    visited: "in the flock",
    enterable: "can be entered",
    lost: "pruned",
    closed: "tried and pruned",
    shut: "behind a pruned node",
    unvisited: "not reached",
  },
  /** @param {{ node: number, isWolf: boolean, parent: number, state?: string, hasBreakpoint: boolean }} facts */
  nodeLabel: ({ node, isWolf, parent, state, hasBreakpoint }) =>
    [
      `Node ${node}`,
      isWolf ? "wolf" : "sheep",
      parent < 0 ? "root" : `child of ${parent}`,
      state,
      hasBreakpoint && "breakpoint",
    ]
      .filter(Boolean)
      .join(", "),
};

export const editing = {
  title: "Edit the tree",
  start: "Edit",
  /** @param {number} node */
  hint: (node) => `Editing node ${node}. Pick another, or drag one onto a new parent.`,
  /** @param {number} node */
  pickParent: (node) => `Now pick the new parent of node ${node}.`,
  toWolf: "Make wolf",
  toSheep: "Make sheep",
  actions: { add: "Add child", swap: "Swap children", move: "Move", delete: "Delete" },
  undo: "Undo",
  redo: "Redo",
  renumbered: "Deleted. Later nodes were renumbered to close the gap.",
  /** @type {Record<string, (details: any) => string>} */
  refusals: {
    WOLF_ROOT: () => "Node 0 must stay a sheep: the shepherd starts there.",
    THREE_CHILDREN: ({ node }) =>
      `Node ${node} already has two children, the most that a binary tree allows.`,
    TOO_MANY_NODES: ({ limit }) => `A tree can have at most ${limit} nodes.`,
    NOTHING_TO_SWAP: () => "Only a node with two children can swap them.",
    ROOT_STAYS: () => "Node 0 is the root, so it cannot be moved or deleted.",
    OWN_SUBTREE: () => "A node cannot move into its own subtree.",
  },
};
