// Walks between two nodes for ever.

const walk = (node) => walk(1 - node) + 1;

function solution(info, edges) {
  return walk(0);
}
