class Node {
  constructor(id, type) {
    this.id = id;
    this.type = type;
    this.kids = [];
  }
}

function solution(info, edges) {
  const t = info.map((v, i) => new Node(i, v));
  for (const e of edges) t[e[0]].kids.push(t[e[1]]);
  let max = 0;
  const st = [[t[0], [], 0, 0]];
  while (st.length) {
    let [nd, etc, n1, n2] = st.pop();
    if (nd.type === 1) n2++;
    else n1++;
    if (n2 >= n1) continue;
    max = Math.max(max, n1);
    const all = etc.concat(nd.kids);
    all.forEach((k) => st.push([k, all.filter((v) => v.id !== k.id), n1, n2]));
  }
  return max;
}
