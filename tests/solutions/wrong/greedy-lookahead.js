// Enters a sheep if it can, and otherwise the wolf with the most sheep right behind it.
function solution(info, edges) {
  const children = info.map((_, node) => edges.filter(([parent]) => parent === node).map((edge) => edge[1]));
  const appeal = (node) => (info[node] === 0 ? 9 : children[node].filter((child) => info[child] === 0).length);
  const open = [...children[0]];
  let sheep = 1;
  let wolf = 0;
  while (open.length > 0) {
    const node = open.sort((a, b) => appeal(b) - appeal(a)).shift();
    if (info[node] === 0) sheep++;
    else if (++wolf >= sheep) break;
    open.push(...children[node]);
  }
  return sheep;
}
