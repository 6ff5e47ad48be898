// Small solutions for the tests of a learner's own run.

/** It marks a node and never takes the mark back. `MENDED` does. */
export const NO_UNDO = `function solution(info, edges) {
  const seen = info.map((_, node) => node === 0);
  let best = 0;
  function go(sheep, wolves) {
    if (wolves >= sheep) return;
    best = Math.max(best, sheep);
    for (const [parent, child] of edges) {
      if (!seen[parent] || seen[child]) continue;
      seen[child] = true;
      console.log("<b>into</b>", child);
      go(sheep + 1 - info[child], wolves + info[child]);
    }
  }
  go(1, 0);
  return best;
}
`;

export const MENDED = NO_UNDO.replace("info[child]);\n", "info[child]);\n      seen[child] = false;\n");

/** Line 8 remembers a flock by its counts, which other flocks share. */
export const MEMO_BY_COUNTS = `from collections import deque

def solution(info, edges):
    best, seen = 0, set()
    queue = deque([(1, 0, frozenset([0]))])
    while queue:
        sheep, wolves, nodes = queue.popleft()
        key = (sheep, wolves)
        if wolves >= sheep or key in seen:
            continue
        seen.add(key)
        best = max(best, sheep)
        for parent, child in edges:
            if parent in nodes and child not in nodes:
                queue.append((sheep + 1 - info[child], wolves + info[child], nodes | {child}))
    return best
`;

export const MEMO_BY_NODES = MEMO_BY_COUNTS.replace("key = (sheep, wolves)", "key = nodes");
