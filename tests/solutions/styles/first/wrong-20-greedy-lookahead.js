function solution(info, edges) {
  const kids = (v) => edges.filter((e) => e[0] === v).map((e) => e[1]);
  const point = (v) => kids(v).filter((c) => info[c] === 0).length;
  let arr = kids(0);
  let a = 1;
  let b = 0;

  while (arr.length) {
    let pick = arr.find((v) => info[v] === 0);
    if (pick === undefined) {
      if (a <= b + 1) break;
      pick = arr.sort((x, y) => point(y) - point(x))[0];
      b++;
    } else a++;
    arr = arr.filter((v) => v !== pick).concat(kids(pick));
  }
  return a;
}
