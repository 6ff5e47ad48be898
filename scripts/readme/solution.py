def solution(info, edges):
    seen = set()
    best = 0

    def dfs(node, sheep, wolves, can_go):
        nonlocal best
        sheep += 1 - info[node]
        wolves += info[node]
        if wolves >= sheep:
            return
        if (sheep, wolves) in seen:
            return
        seen.add((sheep, wolves))
        best = max(best, sheep)
        can_go = can_go | {c for p, c in edges if p == node}
        for move in sorted(can_go):
            dfs(move, sheep, wolves, can_go - {move})

    dfs(0, 0, 0, set())
    return best
