// Remembers only 16 of the 17 nodes.
function solution(info, edges) {
  const seen = new Set();
  let best = 0;
  function dfs(node, mask, sheep, wolf) {
    const key = mask & 0xffff;
    if (wolf >= sheep || seen.has(key)) return;
    seen.add(key);
    best = Math.max(best, sheep);
    for (const [parent, child] of edges) {
      if (mask & (1 << parent) && !(mask & (1 << child))) {
        dfs(child, mask | (1 << child), sheep + 1 - info[child], wolf + info[child]);
      }
    }
  }
  dfs(0, 1, 1, 0);
  return best;
}
