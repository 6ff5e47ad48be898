const solution = (info, edges) => {
  const par = [];
  edges.map((e) => (par[e[1]] = e[0]));
  const memo = new Set([1]);
  const st = [[1, 1, 0]];
  let ans = 0;

  while (st.length) {
    const [k, a, b] = st.pop();
    ans = Math.max(ans, a);
    for (let i = 1; i < info.length; i++) {
      if (!(k & (1 << par[i]))) continue;
      const nk = k | (1 << i);
      if (nk === k || memo.has(nk)) continue;
      if (info[i] === 1 && b + 1 >= a) continue;
      memo.add(nk);
      st.push(info[i] ? [nk, a, b + 1] : [nk, a + 1, b]);
    }
  }
  return ans;
};
