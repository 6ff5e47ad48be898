function solution(info, edges) {
  const seen = Array(1 << 17).fill(false);
  let best = 0;
  function dfs(mask, sheep, wolves) {
    if (sheep <= wolves || seen[mask]) return;
    seen[mask] = true;
    best = Math.max(best, sheep);
    for (const [parent, child] of edges) {
      if ((mask >> parent) & 1 && !((mask >> child) & 1))
        dfs(mask | (1 << child), sheep + 1 - info[child], wolves + info[child]);
    }
  }
  dfs(1, 1, 0);
  return best;
}
