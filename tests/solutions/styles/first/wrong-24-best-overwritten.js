function dfs(arr, a, b, info, tree) {
  let best = a;
  for (const x of arr) {
    const na = a + (info[x] ^ 1);
    const nb = b + info[x];
    if (na <= nb) continue;
    const tmp = arr.filter((y) => y != x);
    tmp.push(...tree[x]);
    best = Math.max(a, dfs(tmp, na, nb, info, tree));
  }
  return best;
}

function solution(info, edges) {
  const tree = info.map(() => []);
  edges.forEach(([p, c]) => tree[p].push(c));
  // console.log(tree)
  return dfs(tree[0], 1, 0, info, tree);
}
