function solution(info, edges) {
    let ret = 0;
    const v = info.map((_, i) => i === 0);

    function go(a, b) {
        if (a <= b) return;
        ret = Math.max(ret, a);
        for (const [x, y] of edges) {
            if (!v[x] || v[y]) continue;
            v[y] = true;
            if (info[y] === 0) a++;
            else b++;
            go(a, b);
            v[y] = false;
        }
    }

    go(1, 0);
    return ret;
}
