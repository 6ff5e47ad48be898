function solution(info, edges) {
  const visited = info.map(() => false);
  visited[0] = true;
  let best = 0;

  function dfs(sheep, wolf) {
    if (wolf >= sheep) return;
    best = Math.max(best, sheep);
    for (const [parent, child] of edges) {
      if (!visited[parent]) continue;
      if (visited[child]) continue;
      visited[child] = true;
      if (info[child] === 0) dfs(sheep + 1, wolf);
      else dfs(sheep, wolf + 1);
      visited[child] = false;
    }
  }

  dfs(1, 0);
  return best;
}
