console.log(solution([0, 1],
  [[0, 1]]));
function solution(info, edges) {
  console.log("nodes:", info.length);
  return edges[info.length][0];
}
