function solution(info, edges) {
  var answer = 0;
  const q = [{ s: 1, w: 0, h: new Set([0]) }];
  let idx = 0;
  while (idx < q.length) {
    const o = q[idx++];
    if (o.s > answer) answer = o.s;
    for (const [from, to] of edges) {
      if (!o.h.has(from) || o.h.has(to)) continue;
      const n = { s: o.s, w: o.w, h: new Set(o.h) };
      n.h.add(to);
      if (info[to]) n.w += 1;
      else n.s += 1;
      if (n.s > n.w) q.push(n);
    }
  }
  return answer;
}
