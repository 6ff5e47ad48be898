function solution(info, edges) {
  const num2edges = info.map(() => []);
  for (const [parent, child] of edges) {
    num2edges[parent].push(child);
  }
  let max_sheep = 0;

  function dfs(current_loc, used, nsheep, nwolf, can_go) {
    if (used[current_loc]) return;
    used[current_loc] = true;
    if (info[current_loc] === 0) {
      nsheep++;
      max_sheep = Math.max(max_sheep, nsheep);
    } else {
      nwolf++;
    }
    if (nwolf >= nsheep) return;
    can_go.push(...num2edges[current_loc]);
    for (const next_loc of can_go) {
      const rest = [...can_go];
      rest.splice(rest.indexOf(next_loc), 1);
      dfs(next_loc, [...used], nsheep, nwolf, rest);
    }
  }

  dfs(0, Array(info.length).fill(false), 0, 0, []);
  return max_sheep;
}
