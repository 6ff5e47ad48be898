function Nd(v) {
  this.v = v;
  this.L = this.R = null;
}

let result;

function explore(bag, n1, n2) {
  result = Math.max(result, n1);
  for (let i = 0; i < bag.length; i++) {
    const o = bag.shift();
    const nb = bag.concat([o.L, o.R].filter(Boolean));
    if (o.v === 0) explore(nb, n1 + 1, n2);
    else if (n2 + 1 < n1) explore(nb, n1, n2 + 1);
    bag.push(o);
  }
}

function solution(info, edges) {
  result = 0;
  const all = info.map((v) => new Nd(v));
  edges.forEach(function (e) {
    all[e[0]][all[e[0]].L ? "R" : "L"] = all[e[1]];
  });
  explore([all[0]], 0, 0);
  return result;
}
