function solution(info, edges) {
  const children = info.map(() => []);
  for (const [parent, child] of edges) children[parent].push(child);
  const waiting = [[1, 0, children[0]]];
  let best = 0;
  for (let head = 0; head < waiting.length; head++) {
    const [sheep, wolves, ahead] = waiting[head];
    best = Math.max(best, sheep);
    for (const node of ahead) {
      if (sheep > wolves + info[node]) {
        const rest = [...ahead.filter((each) => each !== node), ...children[node]];
        waiting.push([sheep + 1 - info[node], wolves + info[node], rest]);
      }
    }
  }
  return best;
}
