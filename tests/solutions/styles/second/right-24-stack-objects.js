"use strict";

function solution(info, edges) {
  var answer = 0;
  var todo = [{ has: { 0: true }, p: 1, m: 0 }];
  do {
    var it = todo.pop();
    answer = it.p > answer ? it.p : answer;
    for (var k in edges) {
      var from = edges[k][0], to = edges[k][1];
      if (it.has[from] && !(to in it.has)) {
        var cp = { has: Object.assign({}, it.has), p: it.p, m: it.m };
        cp.has[to] = true;
        cp[info[to] == 0 ? "p" : "m"]++;
        if (cp.p > cp.m) todo.push(cp);
      }
    }
  } while (todo.length > 0);
  // console.log(answer);
  return answer;
}
