let top1 = 0;

function solution(info, edges) {
  top1 = 0;
  check(new Set([0]), info, edges);
  return top1;
}

function check(grp, info, edges) {
  let n = [0, 0];
  grp.forEach((v) => n[info[v]]++);
  if (n[1] > n[0]) return;
  if (n[0] > top1) top1 = n[0];
  if (top1 === info.filter((x) => x === 0).length) return;
  for (let [s, e] of edges) {
    if (grp.has(s) && !grp.has(e)) {
      grp.add(e);
      check(grp, info, edges);
      grp.delete(e);
    }
  }
}
