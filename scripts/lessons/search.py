def solution(info, edges):
    children = [[] for _ in info]
    for parent, child in edges:
        children[parent].append(child)
    best = 0

    def dfs(node, sheep, wolves, can_go):
        nonlocal best
        sheep += 1 - info[node]
        wolves += info[node]
        if wolves >= sheep:
            return
        best = max(best, sheep)
        can_go.update(children[node])
        for move in sorted(can_go):
            rest = set(can_go)
            rest.discard(move)
            dfs(move, sheep, wolves, rest)

    dfs(0, 0, 0, set())
    return best
