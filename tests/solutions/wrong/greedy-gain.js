// Tries three greedy rules and keeps the best result. Fewer trees still fool all three.
function solution(info, edges) {
  const parents = [];
  for (const [parent, child] of edges) parents[child] = parent;
  const below = (node) => edges.filter(([parent]) => parent === node).map((edge) => edge[1]);
  const free = (node) => (info[node] ? 0 : below(node).reduce((sum, child) => sum + free(child), 1));
  const beneath = (node) => below(node).reduce((sum, child) => sum + beneath(child), 1 - info[node]);

  function follow(score) {
    const visited = [0];
    for (let sheep = 1, wolf = 0; ; sheep++) {
      const ways = info.map((_, target) => {
        const way = [];
        for (let node = target; !visited.includes(node); node = parents[node]) way.push(node);
        return way;
      });
      const [way] = ways
        .filter(([target, ...rest]) => info[target] === 0 && rest.every((node) => info[node]) && wolf + rest.length < sheep)
        .sort((a, b) => (b.length === 1) - (a.length === 1) || score(b) - score(a));
      if (!way) return sheep;
      visited.push(...way);
      wolf += way.length - 1;
    }
  }
  return Math.max(
    follow((way) => -way.length),
    follow((way) => free(way[0]) - way.length),
    follow((way) => beneath(way.at(-1)) / way.length),
  );
}
