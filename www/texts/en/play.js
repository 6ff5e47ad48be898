import { countedWolves } from "./numbers.js";

/** @typedef {{ sheep: number, wolves: number }} Flock */

/** @param {Flock} flock */
const tally = ({ sheep, wolves }) => `${sheep} sheep, ${countedWolves(wolves)}`;

export const play = {
  title: "You are the shepherd",
  start: "Pick a node next to any that you have visited, and gather as many sheep as you can.",
  /** @type {(node: number, isWolf: boolean, flock: Flock) => string} */
  entered: (node, isWolf, flock) =>
    `The ${isWolf ? "wolf" : "sheep"} at node ${node} joins: ${tally(flock)}.`,
  /** @param {number} parent */
  wentBack: (parent) => `You walk over visited nodes to node ${parent}.`,
  noRoom: "One more wolf would lose the flock.",
  /** @type {(node: number, flock: Flock) => string} */
  lost: (node, { sheep, wolves }) =>
    `Node ${node} is a wolf: that makes ${countedWolves(wolves)} against ${sheep} sheep. ` +
    "Sheep must always outnumber wolves.",
  /** @param {number} node */
  walked: (node) => `You walk back to node ${node}. That is always safe, and costs nothing.`,
  /** @type {(node: number, via: number) => string} */
  blocked: (node, via) => `You cannot jump to node ${node}. The way there starts at node ${via}.`,
  /** @param {number} node */
  undone: (node) => `Back to before node ${node}.`,
  /** @type {(node: number, outlook: import("../../core/solve.js").Solution) => string} */
  hinted: (node, { best, proven, upperBound }) =>
    `Go to node ${node}. From here you can finish with ` +
    (proven ? `${best} sheep.` : `at least ${best} sheep, at most ${upperBound}.`),
  /** @param {number} move */
  hintTooLate: (move) => `For more, take back move ${move}.`,

  flockLost: "The flock is lost",
  /** @param {number} sheep */
  won: (sheep) => `${sheep} sheep: the best there is`,
  /** @type {(sheep: number, answer: import("../../core/solve.js").Solution) => string} */
  score: (sheep, { best, proven, upperBound }) =>
    `${sheep} sheep. The best is ${proven ? best : `at least ${best}, at most ${upperBound}`}.`,
  noMoreSheep: "No more sheep can be reached safely.",
  /** @type {(slip: import("../../state/game.js").Slip, best: number) => string} */
  slip: ({ move, node, better, isFirst }, best) =>
    isFirst
      ? `Move ${move}, to node ${node}, put ${best} sheep out of reach. Node ${better} would have kept them in reach.`
      : `By move ${move}, to node ${node}, ${best} sheep were out of reach.`,
  /** @param {number} move */
  retry: (move) => `Retry from move ${move}`,
  showRoute: "Best route",

  moves: "Go to",
  /** @type {(node: number, isWolf: boolean) => string} */
  move: (node, isWolf) => `Go to node ${node}, a ${isWolf ? "wolf" : "sheep"}`,
  route: "Your route",
  undo: "Undo",
  hint: "Hint",
  restart: "Restart",
  newPuzzle: "New puzzle",
  puzzleNote: "In a new puzzle, always grabbing the nearest sheep misses the best score.",
  puzzleStart: "A new puzzle. Grabbing the nearest sheep will not do here: plan ahead.",
};
