function solution(info, edges) {
  const t = Array(info.length).fill().map(() => []);
  for (const [a, b] of edges) t[a].push(b);

  const go = (n, a, b) => {
    if (a <= b) return 0;
    let tmp = a;
    t[n].forEach((c) => {
      const r = info[c] ? go(c, a, b + 1) : go(c, a + 1, b);
      if (r > tmp) tmp = r;
    });
    return tmp;
  };

  return go(0, 1, 0);
}
