// Right, but sloppy, with global state, changed arguments, debug output and test calls.
const assert = require("assert");
const seen = new Set();

const solution = (info, edges) => {
  if (typeof answer === "undefined") answer = 0;
  links = edges.splice(0);
  const dfs = (mask, sheep, wolf) => {
    if (wolf >= sheep || seen.has(mask)) return;
    seen.add(mask);
    answer = Math.max(answer, sheep);
    for (const [parent, child] of links) {
      if (mask & (1 << parent) && !(mask & (1 << child))) {
        dfs(mask | (1 << child), sheep + 1 - info[child], wolf + info[child]);
      }
    }
  };
  with (start) dfs(mask, 01, 0);
  console.log("정답:", answer, seen.size)
  return answer;
}

const result = solution([0, 0, 0, 0], [[0, 1], [0, 2], [1, 3]]), start = { mask: 1 }
assert.equal(result, 4);
function main() {
  console.log(solution([0, 0, 0], [[0, 1], [0, 2]]));
}
main();
[[[0, 0], [[0, 1]]]].forEach((tree) => console.log(solution(...tree)));
module.exports = solution;
