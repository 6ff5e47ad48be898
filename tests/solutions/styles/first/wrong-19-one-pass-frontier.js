function solution(info, edges) {
  let max = 0;
  const m = new Map();
  info.forEach((_, i) => m.set(i, []));
  edges.forEach((e) => m.get(e[0]).push(e[1]));

  function dfs(arr, s, w) {
    max = Math.max(max, s);
    for (let i = 0; i < arr.length; i++) {
      const v = arr[i];
      const tmp = [...m.get(v)];
      if (info[v] === 0) dfs(tmp, s + 1, w);
      else if (s > w + 1) dfs(tmp, s, w + 1);
    }
  }

  dfs(m.get(0), 1, 0);
  return max;
}
