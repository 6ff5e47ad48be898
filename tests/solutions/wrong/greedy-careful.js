// Fetches the sheep behind the fewest wolves, and tries every way of breaking a tie. Few trees fool it.
function solution(info, edges) {
  const parents = [];
  for (const [parent, child] of edges) parents[child] = parent;

  function fetchNext(visited, sheep, wolf) {
    const ways = [];
    for (let target = 0; target < info.length; target++) {
      const way = [];
      for (let node = target; !visited.includes(node); node = parents[node]) way.push(node);
      const wolves = way.filter((node) => info[node] === 1).length;
      if (info[target] === 0 && wolves === way.length - 1 && wolf + wolves < sheep) ways.push(way);
    }
    const least = Math.min(...ways.map((way) => way.length));
    const tied = ways.filter((way) => way.length === least).slice(0, least === 1 ? 1 : undefined);
    return Math.max(sheep, ...tied.map((way) => fetchNext([...visited, ...way], sheep + 1, wolf + least - 1)));
  }
  return fetchNext([0], 1, 0);
}
