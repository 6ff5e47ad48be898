let A, G, V, M;

function walk(p, s, w) {
  if (s <= w || V[p][s][w]) return;
  if (M < s) M = s;
  V[p][s][w] = true;
  for (const n of G[p]) {
    const t = A[n];
    A[n] = 2; // 데려간 자리
    walk(n, s + (t === 0 ? 1 : 0), w + (t === 1 ? 1 : 0));
    A[n] = t;
  }
  V[p][s][w] = false;
}

function solution(info, edges) {
  const n = info.length;
  A = info.slice();
  G = info.map(() => []);
  V = info.map(() => Array.from({ length: n + 1 }, () => Array(n + 1).fill(false)));
  M = 0;
  for (const [a, b] of edges) {
    G[a].push(b);
    G[b].push(a);
  }
  A[0] = 2;
  walk(0, 1, 0);
  return M;
}
