const EMPTY = 9;

function solution(info, edges) {
  function step(cnt) {
    let hi = cnt[0];
    edges.forEach((e) => {
      const t = info[e[1]];
      if (info[e[0]] !== EMPTY || t === EMPTY) return;
      const c = [...cnt];
      c[t]++;
      if (c[0] > c[1]) {
        info[e[1]] = EMPTY;
        hi = Math.max(hi, step(c));
        info[e[1]] = t;
      }
    });
    return hi;
  }
  info[0] = EMPTY;
  return step([1, 0]);
}
