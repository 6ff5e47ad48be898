/**
 * A spine of sheep, each with a tooth of three wolves and then two sheep. From 16 teeth on,
 * `solve` runs out of work on it. Its answer is `3 * teeth - 6`.
 * @param {number} teeth
 */
export function comb(teeth) {
  const info = Array(teeth).fill(0);
  const edges = info.slice(1).map((_, node) => [node, node + 1]);
  for (let base = 0; base < teeth; base++) {
    let parent = base;
    for (const animal of [1, 1, 1, 0, 0]) {
      edges.push([parent, info.length]);
      parent = info.push(animal) - 1;
    }
  }
  return { info, edges };
}
