const solution = (info, edges) => {
  const kid = Array.from(info, () => []);
  for (const [p, c] of edges) kid[p].push(c);
  const recs = [1];
  const pile = [[kid[0], 1, 0]];

  while (pile.length > 0) {
    const [ls, p, q] = pile.pop();
    for (const v of ls) {
      if (info[v] === 1 && q + 1 === p) {
        recs.push(p); // 더 못 가면 기록
        continue;
      }
      pile.push([[...ls.filter((u) => u !== v), ...kid[v]], p + 1 - info[v], q + info[v]]);
    }
  }
  return recs.reduce((a, b) => (a > b ? a : b));
};
