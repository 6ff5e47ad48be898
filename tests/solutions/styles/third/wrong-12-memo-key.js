function solution(info, edges) {
  const d = Array.from({ length: 19 }, () => Array(19).fill(0));
  const q = [[1, 1, 0]];
  let answer = 1;
  while (q.length) {
    const [m, x, y] = q.shift();
    answer = Math.max(answer, x);
    for (const [p, c] of edges) {
      if (!((m >> p) & 1) || (m >> c) & 1) continue;
      const nx = x + 1 - info[c];
      const ny = y + info[c];
      if (nx <= ny) continue;
      if (d[nx][ny]) continue;
      d[nx][ny] = 1;
      q.push([m | (1 << c), nx, ny]);
    }
  }
  return answer;
}
