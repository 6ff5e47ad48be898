function solution(info, edges) {
  let answer = 0;
  const g = Array.from({ length: info.length }, () => []);
  edges.forEach(([a, b]) => g[a].push(b));

  function dfs(cur, a, b, arr) {
    info[cur] === 0 ? a++ : b++;
    if (a <= b) return;
    answer = Math.max(answer, a);
    const tmp = [...arr, ...g[cur]];
    tmp.splice(tmp.indexOf(cur), 1);
    for (const x of tmp) {
      dfs(x, a, b, tmp);
    }
  }

  dfs(0, 0, 0, [0]);
  return answer;
}
