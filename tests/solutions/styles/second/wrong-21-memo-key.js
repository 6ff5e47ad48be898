function solution(info, edges) {
  const sub = (v) => edges.flatMap(([p, c]) => (p === v ? [c] : []));
  const mem = new Map();

  function gain(v, d, wait) {
    d += info[v] ? -1 : 1;
    if (d === 0) return 0;
    const id = v * 100 + d;
    if (mem.has(id)) return mem.get(id);
    const w2 = wait.filter((u) => u !== v).concat(sub(v));
    let t = 0;
    for (const u of w2) t = Math.max(t, gain(u, d, w2));
    if (!info[v]) t++;
    mem.set(id, t);
    return t;
  }

  return gain(0, 0, []);
}
