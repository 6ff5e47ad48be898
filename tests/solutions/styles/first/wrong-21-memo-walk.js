function solution(info, edges) {
  const n = info.length;
  const g = Array.from(Array(n), () => []);
  for (const [a, b] of edges) {
    g[a].push(b);
    g[b].push(a);
  }
  const chk = {};
  let ans = 0;

  function go(x, a, b) {
    const old = info[x];
    if (old === 0) a++;
    else if (old === 1) b++;
    if (a <= b) return;
    const k = `${x},${a},${b}`;
    if (chk[k]) return;
    chk[k] = 1;
    ans = Math.max(ans, a);
    info[x] = null;
    for (const y of g[x]) go(y, a, b);
    info[x] = old;
  }

  go(0, 0, 0);
  return ans;
}
