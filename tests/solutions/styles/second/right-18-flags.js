function solution(info, edges) {
    let n = info.length, top = 0, c1 = 1, c2 = 0
    let near = []
    for (let i = 0; i < n; i++) near.push([])
    for (let [u, v] of edges) {
        near[u].push(v)
        near[v].push(u)
    }
    let on = Array(n).fill(0)
    on[0] = 1
    rec()
    return top

    function rec() {
        if (c1 - c2 < 1) return
        top = Math.max(c1, top)
        for (let i = 0; i < n; i++) {
            if (on[i] || !near[i].some(j => on[j])) continue
            on[i] = 1
            info[i] ? c2++ : c1++
            rec()
            info[i] ? c2-- : c1--
            on[i] = 0
        }
    }
}
