function solution(info, edges) {
  let answer = 0;
  const used = new Array(1 << info.length).fill(0);
  const q = [[1, 1, 1]];
  while (q.length) {
    const [bit, cnt, d] = q.shift();
    answer = Math.max(answer, cnt);
    for (const [p, c] of edges) {
      const nb = bit | (1 << c);
      if ((bit >> p) & 1 && nb !== bit && !used[nb]) {
        const nd = d + (info[c] ? -1 : 1);
        if (nd < 0) continue;
        used[nb] = 1;
        q.push([nb, cnt + (info[c] ? 0 : 1), nd]);
      }
    }
  }
  return answer;
}
