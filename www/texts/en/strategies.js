// `name` is for the picker, `idea` for the code panel, and `change` for Compare.
export const strategies = {
  frontier: {
    name: "Copied can_go list",
    idea: "Each call gets its own copies of can_go and used, so there is nothing to undo.",
    change: "Copies its lists for each call",
  },
  visited: {
    name: "visited array",
    idea: "All calls share one visited array, so each mark is undone after its call.",
    change: "Shares one array and undoes its mark",
  },
  path: {
    name: "path list",
    idea: "All calls share one path list, so each node is popped after its call.",
    change: "Shares one list and pops it on return",
  },
  edges: {
    name: "Edge scan",
    idea: "Each call scans edges for a visited parent with an unvisited child.",
    change: "Scans edges, with no adjacency map",
  },
  memo: {
    name: "Bitmask memo",
    idea: "The visited nodes are the bits of mask, and seen prunes any set met before.",
    change: "Remembers each set and never explores it twice",
  },
  "sheep-first": {
    name: "Sheep first",
    idea: "A sheep within reach is taken at once, so the search branches only on wolves.",
    change: "Also takes any sheep in reach at once, and stops at subtrees with none",
  },
};
