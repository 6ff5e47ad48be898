function solution(info, edges) {
  const adjList = info.map(() => []);
  for (const [parent, child] of edges) {
    adjList[parent].push(child);
  }
  const path = [0];
  let maxSheep = 0;

  function dfs(sheep, wolf) {
    if (wolf >= sheep) return;
    for (let i = 0; i < path.length; i++) {
      for (const child of adjList[path[i]]) {
        if (path.includes(child)) continue;
        path.push(child);
        if (info[child] === 0) dfs(sheep + 1, wolf);
        else dfs(sheep, wolf + 1);
        path.pop();
      }
    }
    maxSheep = Math.max(maxSheep, sheep);
  }

  dfs(1, 0);
  return maxSheep;
}
