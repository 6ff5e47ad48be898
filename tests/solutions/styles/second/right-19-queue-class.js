class Queue {
  constructor() {
    this.d = {};
    this.f = 0;
    this.r = 0;
  }
  put(v) {
    this.d[this.r++] = v;
  }
  take() {
    const v = this.d[this.f];
    delete this.d[this.f++];
    return v;
  }
  get size() {
    return this.r - this.f;
  }
}

function solution(info, edges) {
  let answer = 0;
  const q = new Queue();
  q.put([0, 0, 0, []]);
  while (q.size) {
    let [v, w, s, rest] = q.take();
    if (info[v]) w += 1;
    else s += 1;
    if (s === w) continue;
    if (answer < s) answer = s;
    for (const e of edges) if (e[0] === v) rest.push(e[1]);
    rest.forEach((u, i) => q.put([u, w, s, [...rest.slice(0, i), ...rest.slice(i + 1)]]));
  }
  return answer;
}
