function solution(info, edges) {
  const map = {};
  for (const [a, b] of edges) {
    map[a] = [...(map[a] || []), b];
  }
  let res = 0;
  const st = [{ i: 0, s: 1, w: 0 }];
  while (st.length > 0) {
    const { i, s, w } = st.pop();
    if (s <= w) continue;
    res = Math.max(res, s);
    for (const j of map[i] || []) {
      st.push({ i: j, s: s + (1 - info[j]), w: w + info[j] });
    }
  }
  return res;
}
