"use strict";
function solution(info, edges) {
  const seen = new Set();
  const state = { inner: { list: [] } };
  info.forEach(seen.add, seen);
  Object.assign(state, { best: 1 });
  Array.prototype.push.apply(info, [1, 1]);
  state?.inner.list.push(1);
  const push = edges.push.bind(edges);
  push([]);
  var twice;
  function twice() {
    return 1;
  }
  function twice() {
    return 2;
  }
  return twice() + state.best;
}
