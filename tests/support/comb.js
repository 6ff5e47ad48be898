/**
 * A tree from its animals, each the child of the one before. Brackets hold a side branch.
 * @param {string} shape Such as "S(WS)SW".
 */
export function treeOfShape(shape) {
  /** @type {import("../../www/core/tree.js").Tree} */
  const tree = { info: [], edges: [] };
  const forks = [];
  let parent = -1;
  for (const sign of shape) {
    if (sign === "(") forks.push(parent);
    else if (sign === ")") parent = forks.pop() ?? -1;
    else {
      if (parent >= 0) tree.edges.push([parent, tree.info.length]);
      parent = tree.info.push(sign === "W" ? 1 : 0) - 1;
    }
  }
  return tree;
}

/**
 * A spine of sheep, each with a tooth. With the usual tooth, its answer is `3 * teeth - 6`.
 * @param {number} teeth
 * @param {string[]} [shapes] The teeth take these in turn.
 */
export const comb = (teeth, shapes = ["WWWSS"]) =>
  treeOfShape(Array.from({ length: teeth }, (_, tooth) => `S(${shapes[tooth % shapes.length]})`).join(""));

/** Bred by searches for trees that make `solve` work hardest. A branch and bound gives the same answers. */
export const BRED_TREES = [
  {
    best: 95,
    tree: treeOfShape(
      "SSSS(SSSSSS)SWS(S)S(S)WWWWWW(WW(WWWWSSS)S(W)S(WWWWWWWWS(WW)SSSSSS)WWSWWSWWWWW(W)WS(WS)SSSSSWS)W(" +
        "WWWSS)W(WWWWWWW(S)SSSSS)W(WWWWWWS(SS)SS)S(WWW(W)W(W(WW)WWWWWWWWWSSSSSSSSS)WWWWW(WSSS(WW)SSSS(W)S" +
        "S)WWWWWWWWWWS(SS)SS(W)SSSS)S(S)SS(WWWWWWWWWSSS(W)SSSSS)WSWWWS(W)S(WWWWWWWWWWWWSSSS(S)SSSSSS)WW(W" +
        "S)SSS(SSS)WWWWWWWWW(W)WW(SS)SSSSSSSS",
    ),
  },
  {
    best: 116,
    tree: treeOfShape(
      "SS(SSSS)SSSSSSSS(SSSSSS)S(W(WS)WWWWWWWWWWWSSS(WS)S(SS)SSS)SW(WS)W(WS)W(WS)W(WS)W(WS)W(WS)W(WS)W(" +
        "WS)W(WWWWW(WS)SSSS)W(S(WWSWWWSSS)WWWWW(W)WWWWWWWSSSS(S)SS(S)SSS)W(WW(S)WWWWWSSSSS)W(WWS)WS(S)S(S" +
        "(WWS)W(S)W(WWWWWWW(S)SS(SS)SS)W(WS)WWW(WS)WWWSS(S)SSS)WWW(S)W(WWSWWWWWWWW(SSSS)SS(S)S)W(WWWSWS(W" +
        "WWSS)WWWWS(SS)SSSS)WWSS(WS(S)WS)W(S)WWWWWWWWWW(S)SSSS(SS)SSS",
    ),
  },
];
