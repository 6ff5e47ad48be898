const solution = (info, edges) => {
  const c = new Array(info.length).fill(false);
  const r = [];
  const run = (s, w) => {
    r.push(s);
    edges.forEach((e) => {
      if (!c[e[0]] || c[e[1]]) return;
      const k = info[e[1]];
      if (s + 1 - k <= w + k) return; // 잡아먹힘
      c[e[1]] = true;
      run(s + 1 - k, w + k);
      c[e[1]] = false;
    });
  };
  c[0] = true;
  run(1, 0);
  return r.reduce((a, b) => (a > b ? a : b));
};

console.log(solution([0, 0, 1], [[0, 1], [0, 2]]));
