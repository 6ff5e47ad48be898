class Tr {
  constructor(w) {
    this.w = w;
    this.ch = [];
  }
  tour(sc) {
    if (this.w && sc.a <= sc.b + 1) return;
    this.w ? sc.b++ : sc.a++;
    this.ch.sort((x, y) => x.w - y.w);
    for (const c of this.ch) c.tour(sc);
  }
}

function solution(info, edges) {
  const ts = info.map((w) => new Tr(w));
  edges.forEach((e) => ts[e[0]].ch.push(ts[e[1]]));
  const sc = { a: 0, b: 0 };
  ts[0].tour(sc);
  return sc.a;
}
