function solution(info, edges) {
  const queue = [];
  while (true) queue.push(new Array(1e6).fill(0.5));
}
