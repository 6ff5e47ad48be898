function solution(info, edges) {
  const link = edges.reduce((o, [p, c]) => {
    (o[p] ??= []).push(c);
    return o;
  }, {});
  const got = [];

  const visit = ({ at, x, y, pool }) => {
    const nx = x + Number(!info[at]);
    const ny = y + info[at];
    if (ny >= nx) return;
    got.push(nx);
    const p2 = new Set(pool);
    p2.delete(at);
    link[at]?.forEach((c) => p2.add(c));
    p2.forEach((to) => visit({ at: to, x: nx, y: ny, pool: p2 }));
  };
  visit({ at: 0, x: 0, y: 0, pool: [] });

  return got.sort((a, b) => b - a)[0];
}
