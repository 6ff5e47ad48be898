function solution(info, edges) {
  const adj = info.map(() => []);
  for (let [a, b] of edges) adj[a].push(b);
  let ans = 0;
  function dfs(n, s, w, list) {
    if (info[n]) w++;
    else s++;
    if (w >= s) return;
    ans = Math.max(ans, s);
    const next = list;
    next.splice(next.indexOf(n), 1);
    next.push(...adj[n]);
    for (let i = 0; i < next.length; i++) {
      dfs(next[i], s, w, next);
    }
  }
  dfs(0, 0, 0, [0]);
  return ans;
}
