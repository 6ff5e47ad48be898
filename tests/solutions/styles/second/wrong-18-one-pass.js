function solution(info, edges) {
  let answer = 0;
  let line = [{ path: [0], life: 1 }];
  while (line.length !== 0) {
    const { path, life } = line.shift();
    answer = Math.max(answer, path.filter((p) => info[p] === 0).length);
    const last = path[path.length - 1];
    const outs = edges.filter((e) => e[0] === last);
    for (const [, to] of outs) {
      const l = info[to] === 0 ? life + 1 : life - 1;
      if (l > 0) line.push({ path: [...path, to], life: l });
    }
  }
  return answer;
}
