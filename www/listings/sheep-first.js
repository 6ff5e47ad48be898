function solution(info, edges) {
  const parents = info.map(() => 0);
  for (const [parent, child] of edges) {
    parents[child] = parent;
  }
  const useful = info.map(() => false);
  for (let node = 0; node < info.length; node++) {
    let up = node;
    while (info[node] === 0 && !useful[up]) {
      useful[up] = true;
      up = parents[up];
    }
  }
  const seen = new Set();
  let best = 0;

  function dfs(node, mask, sheep, wolf) {
    if (wolf >= sheep) return;
    if (!useful[node]) return;
    if (seen.has(mask)) return;
    seen.add(mask);
    best = Math.max(best, sheep);
    const wolves = [];
    for (let child = 1; child < info.length; child++) {
      if (mask & (1 << child)) continue;
      if (!(mask & (1 << parents[child]))) continue;
      if (info[child] === 0) {
        const grown = mask | (1 << child);
        dfs(child, grown, sheep + 1, wolf);
        return;
      }
      wolves.push(child);
    }
    for (const child of wolves) {
      const grown = mask | (1 << child);
      dfs(child, grown, sheep, wolf + 1);
    }
  }

  dfs(0, 1, 1, 0);
  return best;
}
