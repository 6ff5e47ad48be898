function solution(info, edges) {
  function f(st, a, b) {
    if (a <= b) return a;
    let r = a;
    for (const [u, v] of edges) {
      if (st & (1 << u) && (st & (1 << v)) === 0) {
        const t = f(st + (1 << v), a + 1 - info[v], b + info[v]);
        r = Math.max(a, t);
      }
    }
    return r;
  }
  return f(1, 1, 0);
}

console.log(solution([0, 0], [[0, 1]]));
