function calc(route, info, edges) {
  const a = route.filter((v) => info[v] === 0).length;
  if (a * 2 <= route.length) return -1;
  const b = edges
    .filter((e) => route.includes(e[0]) && !route.includes(e[1]))
    .map((e) => calc([...route, e[1]], info, edges));
  // console.log(route, b);
  return Math.max(a, ...b);
}

function solution(info, edges) {
  return calc([0], info, edges);
}
