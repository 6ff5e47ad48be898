function solution(info, edges) {
    const ch = info.map(_ => [])
    const pa = {}
    edges.forEach(([x, y]) => { ch[x].push(y); pa[y] = x })
    let m = 0

    const dfs = (v, z, p, q) => {
        if (q >= p) return
        m = Math.max(m, p)
        // 자식 + 형제
        const opt = v === 0 ? ch[v] : [...ch[v], ...ch[pa[v]]]
        for (let u of opt) {
            if (z >> u & 1) continue
            dfs(u, z | 1 << u, p + 1 - info[u], q + info[u])
        }
    }
    dfs(0, 1, 1, 0)
    return m
}
