class Tree {
  constructor(v) {
    this.v = v;
    this.c = [];
  }
}

function tour(t, p) {
  const n = t.v ? [p[0], p[1] + 1] : [p[0] + 1, p[1]];
  if (n[0] <= n[1]) return p;
  let r = n;
  for (const k of t.c) {
    r = tour(k, r);
  }
  // 양을 못 얻었으면 안 간 걸로
  return r[0] > p[0] ? r : p;
}

function solution(info, edges) {
  const ts = info.map((v) => new Tree(v));
  edges.forEach(([a, b]) => ts[a].c.push(ts[b]));
  return tour(ts[0], [0, 0])[0];
}
