function solution(info, edges) {
  function go(path, rest, d) {
    if (d < 1) return 0;
    return rest
      .filter(([p]) => path.includes(p))
      .reduce(
        (acc, e) => Math.max(acc, go([...path, e[1]], rest.filter((x) => x !== e), info[e[1]] ? d - 1 : d + 1)),
        path.filter((v) => !info[v]).length
      );
  }
  return go([0], edges, 1);
}
