// Walks up and down, and never comes to a node twice with the same counts.
function solution(info, edges) {
  const neighbours = info.map((_, node) => edges.filter((edge) => edge.includes(node)).map(([a, b]) => a + b - node));
  const seen = new Set();
  let best = 0;
  function walk(node, mask, sheep, wolf) {
    const key = (node * 18 + sheep) * 18 + wolf;
    if (wolf >= sheep || seen.has(key)) return;
    seen.add(key);
    best = Math.max(best, sheep);
    for (const next of neighbours[node]) {
      if (mask & (1 << next)) walk(next, mask, sheep, wolf);
      else walk(next, mask | (1 << next), sheep + 1 - info[next], wolf + info[next]);
    }
  }
  walk(0, 1, 1, 0);
  return best;
}
