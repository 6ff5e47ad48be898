function solution(info, edges) {
  const D = new Int8Array(2 ** info.length).fill(-1);
  const f = (z, k) => {
    if (D[z] >= 0) return D[z];
    let t = 0;
    for (let i = edges.length - 1; i >= 0; i--) {
      const A = 1 << edges[i][0];
      const B = 1 << edges[i][1];
      if ((z & (A | B)) !== A) continue;
      const isW = info[edges[i][1]] === 1;
      if (isW && k === 1) continue;
      t = Math.max(t, isW ? f(z | B, k - 1) : f(z | B, k + 1) + 1);
    }
    return (D[z] = t);
  };
  return 1 + f(1, 1);
}

console.log(solution([0, 0, 1], [[0, 1], [0, 2]])); // 2
