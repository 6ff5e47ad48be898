def solution(info, edges):
    seen = set()
    best = 0

    def dfs(node, sheep, wolves, mask):
        nonlocal best
        sheep += 1 - info[node]
        wolves += info[node]
        if wolves >= sheep:
            return
        key = mask
        if key in seen:
            return
        seen.add(key)
        best = max(best, sheep)
        for parent, child in edges:
            if mask >> parent & 1 and not mask >> child & 1:
                dfs(child, sheep, wolves, mask | 1 << child)

    dfs(0, 0, 0, 1)
    return best
