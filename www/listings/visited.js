function solution(info, edges) {
  const adjList = info.map(() => []);
  for (const [parent, child] of edges) {
    adjList[parent].push(child);
  }
  const visited = info.map(() => false);
  visited[0] = true;
  let maxSheep = 0;

  function dfs(sheep, wolf) {
    if (wolf >= sheep) return;
    for (let node = 0; node < info.length; node++) {
      if (!visited[node]) continue;
      for (const child of adjList[node]) {
        if (visited[child]) continue;
        visited[child] = true;
        if (info[child] === 0) dfs(sheep + 1, wolf);
        else dfs(sheep, wolf + 1);
        visited[child] = false;
      }
    }
    maxSheep = Math.max(maxSheep, sheep);
  }

  dfs(1, 0);
  return maxSheep;
}
