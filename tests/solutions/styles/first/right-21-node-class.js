class Node {
  constructor(type) {
    this.type = type;
    this.parent = null;
    this.done = false;
  }
}

function solution(info, edges) {
  const nodes = info.map((t) => new Node(t));
  for (let [p, c] of edges) nodes[c].parent = nodes[p];

  const go = (node, x, y) => {
    if (node.type === 0) x += 1;
    else y += 1;
    if (y >= x) return 0;
    node.done = true;
    let m = x;
    for (const o of nodes) {
      if (!o.done && o.parent.done) m = Math.max(m, go(o, x, y));
    }
    node.done = false;
    return m;
  };

  return go(nodes[0], 0, 0);
}
