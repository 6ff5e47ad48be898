function solution(info, edges) {
  const parents = info.map(() => 0);
  for (const [parent, child] of edges) {
    parents[child] = parent;
  }
  const seen = new Set();
  let best = 0;

  function dfs(mask, sheep, wolf) {
    if (wolf >= sheep) return;
    if (seen.has(mask)) return;
    seen.add(mask);
    best = Math.max(best, sheep);
    for (let child = 1; child < info.length; child++) {
      if (mask & (1 << child)) continue;
      if (!(mask & (1 << parents[child]))) continue;
      const grown = mask | (1 << child);
      if (info[child] === 0) dfs(grown, sheep + 1, wolf);
      else dfs(grown, sheep, wolf + 1);
    }
  }

  dfs(1, 1, 0);
  return best;
}
