function solution(info, edges) {
  const link = info.map((_, i) => edges.filter((e) => e[0] === i).map((e) => e[1]));
  let top = 0;
  const loop = (ls, y, n) => {
    if (y > top) top = y;
    ls.forEach((v, i) => {
      const cp = [...ls.slice(0, i), ...ls.slice(i + 1), ...link[v]];
      if (info[v] === 0) {
        loop(cp, y + 1, n);
      } else if (n < y) {
        loop(cp, y, n + 1);
      }
    });
  };
  loop(link[0], 1, 0);
  return top;
}
