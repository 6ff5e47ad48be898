function solution(info, edges) {
  const m = new Map();
  function f(bit, x, y) {
    if (y >= x) return 0;
    if (m.has(bit)) return m.get(bit);
    let t = x;
    for (let i = 0; i < edges.length; i++) {
      const [p, c] = edges[i];
      if (bit & (1 << p) && !(bit & (1 << c))) {
        t = Math.max(t, f(bit | (1 << c), x + (info[c] ? 0 : 1), y + info[c]));
      }
    }
    m.set(bit, t);
    return t;
  }
  return f(1, 1, 0);
}
