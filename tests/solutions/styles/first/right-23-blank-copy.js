function solution(info, edges) {
  const adj = [...Array(info.length)].map(() => []);
  edges.forEach(([a, b]) => {
    adj[a].push(b);
    adj[b].push(a);
  });
  const chk = {};
  let answer = 0;

  function move(i, board, a, b) {
    const tmp = board.slice();
    if (tmp[i] === 0) a++;
    if (tmp[i] === 1) b++;
    tmp[i] = 2; // 2 = 이미 데려감
    if (b >= a) return;
    const key = i + ":" + tmp.join("");
    if (chk[key]) return;
    chk[key] = true;
    answer = a > answer ? a : answer;
    adj[i].forEach((j) => move(j, tmp, a, b));
  }

  move(0, info, 0, 0);
  return answer;
}
