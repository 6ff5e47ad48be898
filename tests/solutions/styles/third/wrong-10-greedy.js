function solution(info, edges) {
  const g = info.map(() => []);
  edges.forEach((e) => g[e[0]].push(e[1]));
  const cnt = (x) => g[x].reduce((t, y) => t + cnt(y), 1 - info[x]);
  const sc = info.map((_, i) => cnt(i));
  let a = 1, b = 0;
  const li = [...g[0]];
  while (li.length) {
    li.sort((x, y) => info[x] - info[y] || sc[y] - sc[x]);
    const p = li.shift();
    if (info[p] === 0) a++;
    else if (b + 1 < a) b++;
    else break;
    li.push(...g[p]);
  }
  return a;
}
