// The baseline: the fastest approach that people publish, a bitmask search that expands each set
// once. Tuned, so that beating it means something: typed arrays, one bit a set, the enterable
// nodes carried along as a mask, and no call for a move that loses the flock or repeats a set.

/**
 * @param {number[]} info
 * @param {number[][]} edges
 */
export function solution(info, edges) {
  const children = new Int32Array(info.length);
  for (const edge of edges) children[edge[0]] |= 1 << edge[1];
  let sheepMask = 0;
  for (let node = 0; node < info.length; node++) sheepMask |= (1 - info[node]) << node;
  // Every set holds the root, so its bit is left out of the index.
  const seen = new Int32Array(((1 << info.length) >> 6) + 1);
  return search(children, seen, sheepMask, 1, children[0], 1, 0);
}

/**
 * @param {Int32Array} children
 * @param {Int32Array} seen
 * @param {number} sheepMask
 * @param {number} mask
 * @param {number} enterable
 * @param {number} sheep
 * @param {number} slack How many more wolves the flock can take.
 * @returns {number}
 */
function search(children, seen, sheepMask, mask, enterable, sheep, slack) {
  let best = sheep;
  for (let moves = slack > 0 ? enterable : enterable & sheepMask; moves !== 0; moves &= moves - 1) {
    const bit = moves & -moves;
    const next = mask | bit;
    const flag = 1 << ((next >> 1) & 31);
    if (seen[next >> 6] & flag) continue;
    seen[next >> 6] |= flag;
    const gain = bit & sheepMask ? 1 : 0;
    const opened = (enterable ^ bit) | children[31 - Math.clz32(bit)];
    const found = search(children, seen, sheepMask, next, opened, sheep + gain, slack + 2 * gain - 1);
    if (found > best) best = found;
  }
  return best;
}
