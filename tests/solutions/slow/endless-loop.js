// Right, except that it never returns from a tree of two sheep.
function solution(info, edges) {
  while (info.length === 2 && info[1] === 0) {}
  const flocks = new Map([[1, [1, 0]]]);
  for (const [mask, [sheep, wolf]] of flocks) {
    for (const [parent, child] of edges) {
      if (mask & (1 << parent) && !(mask & (1 << child)) && wolf + info[child] < sheep) {
        flocks.set(mask | (1 << child), [sheep + 1 - info[child], wolf + info[child]]);
      }
    }
  }
  return Math.max(...[...flocks.values()].map(([sheep]) => sheep));
}
