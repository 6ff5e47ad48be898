function solution(info, edges) {
  const able = new Array(info.length).fill(false);
  const taken = new Array(info.length).fill(false);
  let answer = 0;

  function pick(v, x, y) {
    if (info[v] === 1) y++;
    else x++;
    if (x <= y) return;
    answer = Math.max(answer, x);
    taken[v] = true;
    for (const e of edges) {
      if (e[0] === v) able[e[1]] = true;
    }
    for (let i = 0; i < info.length; i++) {
      if (able[i] && !taken[i]) pick(i, x, y);
    }
    taken[v] = false;
  }

  pick(0, 0, 0);
  return answer;
}
