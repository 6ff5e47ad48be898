function solution(info, edges) {
    var a = 0, b = 0;
    var stack = [0];
    while (stack.length > 0) {
        var x = stack.pop();
        if (info[x] === 1) {
            if (a - b <= 1) continue; // 잡아먹히면 패스
            b++;
        } else {
            a++;
        }
        for (var i = 0; i < edges.length; i++) {
            if (edges[i][0] === x) stack.push(edges[i][1]);
        }
    }
    return a;
}
