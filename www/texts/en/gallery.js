export const gallery = {
  random: "Random tree",
  nodes: "Nodes",
  wolfPercent: "Wolves (%)",
  make: "Make",
  own: "My trees",
  ownHint: "What you paste or edit stays in this browser until you delete it.",
  named: "Trees to learn from",
  unnamed: "My tree",
  name: "Name this tree",
  /** @param {string} name */
  delete: (name) => `Delete ${name}`,
  /** @param {string} name */
  deleted: (name) => `Deleted "${name}".`,
  /** @type {Record<string, { name: string, teaches: string }>} */
  trees: {
    "example-1": {
      name: "Example 1",
      teaches: "Order matters: 0 then 8 loses the flock, but 0, 1, 8 is safe.",
    },
    "example-2": { name: "Example 2", teaches: "Sheep from one side pay for the wolves on the other." },
    worst: {
      name: "Worst legal tree",
      teaches: "With 17 sheep nothing is pruned: two billion calls over 1,456 sets.",
    },
    smallest: { name: "Smallest tree", teaches: "One wolf against one sheep is already a loss." },
    "one-wolf-too-many": {
      name: "One wolf too many",
      teaches: "The sheep behind the wolf comes too late: prune on ≥, not on >.",
    },
    "best-per-node": {
      name: "A node is not a state",
      teaches: "Keeping one best count per node fails: what matters is the set visited.",
    },
    "go-back-up": {
      name: "Go back up",
      teaches: "No single way down gathers them all; the shepherd must return.",
    },
    "greedy-lookahead": {
      name: "One step is too short",
      teaches: "Both wolves look alike one step ahead, and only one leads to a sheep.",
    },
    "greedy-stale": {
      name: "Stale costs",
      teaches: "Passing a wolf makes every sheep behind it cheaper, so costs must be counted again.",
    },
  },
};
