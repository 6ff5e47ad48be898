function solution(info, edges) {
  const mom = new Map(edges.map(([p, c]) => [c, p]));
  const trail = [0];
  const old = new Set();
  let answer = 1;

  (function next() {
    const k = [...trail].sort().join();
    if (old.has(k)) return;
    old.add(k);
    const bad = trail.reduce((t, v) => t + info[v], 0);
    const good = trail.length - bad;
    if (good <= bad) return; // 잡아먹힘
    answer = Math.max(answer, good);
    for (const [c, p] of mom) {
      if (trail.indexOf(p) === -1 || trail.indexOf(c) !== -1) continue;
      trail.push(c);
      next();
      trail.pop();
    }
  })();

  return answer;
}
