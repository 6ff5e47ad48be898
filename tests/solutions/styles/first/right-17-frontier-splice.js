function solution(info, edges) {
  let answer = 0;
  const arr = Array.from({ length: info.length }, () => []);
  edges.forEach(([a, b]) => arr[a].push(b));

  function dfs(cur, a, b, list) {
    info[cur] ? b++ : a++;
    if (a === b) return;
    answer = Math.max(answer, a);

    const tmp = [...list, ...arr[cur]];
    tmp.splice(tmp.indexOf(cur), 1);
    for (const x of tmp) {
      dfs(x, a, b, tmp);
    }
  }

  dfs(0, 0, 0, [0]);
  return answer;
}
