export const strategies = {
  frontier: {
    name: "Copied can_go list",
    idea: "Each call gets its own copies of can_go and used, so there is nothing to undo.",
  },
  visited: {
    name: "visited array",
    idea: "All calls share one visited array, so each mark is undone after its call.",
  },
  path: {
    name: "path list",
    idea: "All calls share one path list, so each node is popped after its call.",
  },
  edges: {
    name: "Edge scan",
    idea: "Each call scans edges for a visited parent with an unvisited child.",
  },
  memo: {
    name: "Bitmask memo",
    idea: "The visited nodes are the bits of mask, and seen prunes any set met before.",
  },
  "sheep-first": {
    name: "Sheep first",
    idea: "A sheep within reach is taken at once, so the search branches only on wolves.",
  },
};
