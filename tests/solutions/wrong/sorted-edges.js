// Assumes that a parent's number is lower than its child's.
function solution(info, edges) {
  const seen = new Set();
  let best = 0;
  function dfs(mask, sheep, wolf) {
    if (wolf >= sheep || seen.has(mask)) return;
    seen.add(mask);
    best = Math.max(best, sheep);
    for (const edge of edges) {
      const [parent, child] = [Math.min(...edge), Math.max(...edge)];
      if (mask & (1 << parent) && !(mask & (1 << child))) {
        dfs(mask | (1 << child), sheep + 1 - info[child], wolf + info[child]);
      }
    }
  }
  dfs(1, 1, 0);
  return best;
}
