function solution(info, edges) {
    const g = info.map(() => []);
    for (const e of edges) g[e[0]].push(e[1]);
    const arr = new Set();

    function f(set, a, b) {
        arr.add(a);
        // console.log([...set], a, b);
        for (const u of set) {
            for (const v of g[u]) {
                if (set.has(v)) continue;
                const tmp = new Set(set).add(v);
                if (info[v] == 0) f(tmp, a + 1, b);
                else if (a > b + 1) f(tmp, a, b + 1);
            }
        }
    }
    f(new Set([0]), 1, 0);

    return Math.max(...arr);
}
