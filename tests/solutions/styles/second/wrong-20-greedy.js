function solution(info, edges) {
  const up = Array(info.length).fill(-1);
  for (const e of edges) up[e[1]] = e[0];
  const chain = (v) => (v < 0 ? [] : [...chain(up[v]), v]);
  const ok = info.map(() => false);
  const goals = [...info.keys()].filter((v) => !info[v]);
  goals.sort((u, v) => chain(u).length - chain(v).length);

  let s = 0, w = 0;
  for (const g of goals) {
    const need = chain(g).filter((v) => !ok[v]);
    if (need.slice(0, -1).some((v) => !info[v])) continue;
    if (need.length > 1 && w + need.length - 1 >= s) continue;
    need.forEach((v) => (ok[v] = true));
    w += need.length - 1;
    s++;
  }
  return s;
}
