var chk;
var max = 0;

function go(s, w, info, edges) {
    if (s <= w) return;
    if (s > max) max = s;
    for (var i = 0; i < edges.length; i++) {
        var p = edges[i][0];
        var c = edges[i][1];
        // 부모는 방문했고 자식은 아직인 경우
        if (chk[p] && !chk[c]) {
            chk[c] = true;
            go(s + (1 - info[c]), w + info[c], info, edges);
            chk[c] = false;
        }
    }
}

function solution(info, edges) {
    chk = new Array(info.length).fill(false);
    chk[0] = true;
    go(1, 0, info, edges);
    return max;
}
