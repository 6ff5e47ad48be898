import { counted, countedWolves } from "./numbers.js";

/**
 * @param {number} node
 * @param {boolean} [isSheep]
 */
const animal = (node, isSheep) => `Node ${node} is a ${isSheep ? "sheep" : "wolf"}.`;

/**
 * By statement. Each is given the variables just after it has run, its outcome, and the name
 * of the listing's best count.
 * @type {Record<string, (v: Record<string, any>, yes: boolean, best: string) => string>}
 */
const says = {
  start: () => "solution is called with info and edges.",
  newAdjacency: () => "Give every node an empty list of children.",
  eachEdge: (v, yes) => (yes ? `Take the edge from ${v.parent} to ${v.child}.` : "No edges are left."),
  addChild: (v) => `Add ${v.child} to the children of ${v.parent}.`,
  newParents: () => "Make room for each node's parent.",
  setParent: (v) => `Note that the parent of ${v.child} is ${v.parent}.`,
  newVisited: () => "Make the one visited array that all calls will share.",
  markRoot: () => "Mark node 0, where the shepherd starts.",
  newPath: () => "Make the one path list that all calls will share. It starts with node 0.",
  newUseful: () => "useful will mark the nodes with a sheep at or below them.",
  startClimb: (v) => `Start at node ${v.node}.`,
  testClimb: (v, yes) =>
    yes
      ? `Node ${v.up} leads to sheep ${v.node}, and is not marked yet.`
      : `Nothing more to mark for node ${v.node}.`,
  markUseful: (v) => `Mark node ${v.up} as useful.`,
  climb: (v) => `Go up to node ${v.up}.`,
  newSeen: () => "seen will hold every mask that has been explored.",
  newBest: (_v, _yes, best) => `${best} starts at 0.`,
  callRoot: () => "Start the search at node 0.",
  answer: (v, _yes, best) => `The search is over. The answer is ${v[best]}.`,

  enter: (v) => `A new call begins, with ${v.sheep} sheep and ${countedWolves(v.wolf)}.`,
  enterWithCopies: (v) => `A new call begins at node ${v.current_loc}, with its own used and can_go.`,
  testUsed: (v) => `Node ${v.current_loc} is not used yet, so go on.`,
  markUsed: (v) => `Mark node ${v.current_loc} in this call's used. The caller's copy does not change.`,
  testAnimal: (v, yes) => animal(v.current_loc, yes),
  countSheep: (v) => `That makes ${v.nsheep} sheep.`,
  countWolf: (v) => `That makes ${countedWolves(v.nwolf)}.`,
  testFlock: (v, yes) =>
    `${countedWolves(v.wolf ?? v.nwolf)} against ${v.sheep ?? v.nsheep} sheep: the flock is ${yes ? "lost" : "safe"}.`,
  testUseful: (v, yes) => `There is ${yes ? "no" : "a"} sheep at or below node ${v.node}.`,
  testSeen: (_, yes) => (yes ? "This mask is in seen: it was explored before." : "This mask is new."),
  pruned: () => "Return at once. This branch is pruned.",
  remember: () => "Add the mask to seen, so that it is never explored again.",
  raise: (v, yes, best) => `${best} ${yes ? "rises to" : "stays at"} ${v[best]}.`,
  extend: (v) =>
    v.num2edges[v.current_loc].length > 0
      ? `Add the children of node ${v.current_loc} to this call's can_go.`
      : `Node ${v.current_loc} has no children, so can_go stays as it is.`,
  eachMove: (v, yes) => (yes ? `Try node ${v.next_loc} next.` : "Nothing in can_go is left to try."),
  copy: () => "Copy can_go. The next call will change the copy, never this list.",
  removeChosen: (v) => `Take ${v.next_loc} out of the copy. can_go still has it.`,
  callWithCopies: (v) => `Enter node ${v.next_loc} with rest and a copy of used. Nothing will need undoing.`,
  eachNode: (v, yes) => (yes ? `Look at node ${v.node}.` : "No nodes are left."),
  eachOnPath: (v, yes) => (yes ? `Look at node ${v.path[v.i]} of path.` : "No nodes of path are left."),
  eachChild: (v, yes) =>
    yes
      ? `Look at child ${v.child} of node ${v.node ?? v.path[v.i]}.`
      : `Node ${v.node ?? v.path[v.i]} has no children left.`,
  eachCandidate: (v, yes) => (yes ? `Look at node ${v.child}.` : "No nodes are left."),
  nodeUnvisited: (v, yes) =>
    yes
      ? `Node ${v.node} is not visited, so its children are out of reach.`
      : `Node ${v.node} is visited, so the shepherd can walk back to it.`,
  parentUnvisited: (v, yes) =>
    `Its parent, node ${v.parent ?? v.parents[v.child]}, is ${yes ? "not visited" : "visited"}, so node ${v.child} is ${yes ? "out of" : "within"} reach.`,
  childVisited: (v, yes) => `Node ${v.child} is ${yes ? "already visited" : "not visited yet"}.`,
  skip: () => "Skip it.",
  mark: (v) => `Mark node ${v.child} in the visited array that all calls share.`,
  unmark: (v) => `Undo the mark on node ${v.child}, or the next branch would take it as visited.`,
  push: (v) => `Add node ${v.child} to the path list that all calls share.`,
  pop: (v) => `Take node ${v.child} off path again, or the next branch would take it as visited.`,
  grow: (v) => `Make a new mask with bit ${v.child} on. mask itself does not change.`,
  testChild: (v, yes) => animal(v.child, yes),
  callSheep: (v) => `Enter node ${v.child} with one more sheep.`,
  callWolf: (v) => `Enter node ${v.child} with one more wolf.`,
  newWolves: () => "wolves will list the wolves within reach.",
  keepWolf: (v) => `Keep node ${v.child} for later, in case no sheep is within reach.`,
  eachWolf: (v, yes) =>
    yes ? `No sheep is within reach, so try wolf ${v.child}.` : "No wolves are left to try.",
  sheepSuffices: () => "Taking a sheep never hurts, so no other move needs trying. Return.",
  end: () => "The function ends, and returns to its caller.",
};

export const code = {
  title: "Code",
  strategy: "Strategy",
  language: "Programming language",
  mine: "My code",
  edit: "Edit this code",
  copy: "Copy the code",
  listing: "Listing",
  line: "Line",
  lineBack: "Back one line",
  lineForward: "Forward one line",
  stack: "Call stack",
  /** @param {number} node */
  callOf: (node) => `Call that entered node ${node}`,
  /** @param {number} count */
  foldedCalls: (count) => `${count} more calls`,
  variables: "Variables",
  own: "This call",
  shared: "Shared",
  asOfLine: "Values are as the marked line left them.",
  none: "none",
  empty: "empty",
  /** @param {string} nodes */
  trueAt: (nodes) => (nodes ? `true at ${nodes}` : "all false"),
  /** @param {string} nodes */
  bits: (nodes) => `bits ${nodes}`,
  /** @param {number} count */
  masks: (count) => counted(count, "mask"),
  /** @param {number} limit */
  narrowMask: (limit) => `In this language mask holds ${limit} nodes. For this tree, use the Python listing.`,
  says,
};
