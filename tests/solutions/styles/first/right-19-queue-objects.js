function solution(info, edges) {
  const map = {};
  for (const [from, to] of edges) {
    if (!map[from]) map[from] = [];
    map[from].push(to);
  }
  let res = 1;
  const q = [{ s: 1, w: 0, next: map[0] }];
  let head = 0;
  while (head < q.length) {
    const { s, w, next } = q[head++];
    if (s > res) res = s;
    next.forEach((v) => {
      const o = {
        s: info[v] === 0 ? s + 1 : s,
        w: info[v] === 1 ? w + 1 : w,
        next: next.filter((e) => e !== v).concat(map[v] || []),
      };
      if (o.s > o.w) q.push(o);
    });
  }
  return res;
}

console.log(solution([0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0], [[0, 1], [0, 2], [1, 3], [1, 4], [2, 5], [2, 6], [3, 7], [4, 8], [6, 9], [9, 10]]));
