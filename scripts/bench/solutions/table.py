def solution(info, edges):
    seen = [False] * (1 << 17)
    best = 0

    def dfs(mask, sheep, wolves):
        nonlocal best
        if sheep <= wolves or seen[mask]:
            return
        seen[mask] = True
        best = max(best, sheep)
        for parent, child in edges:
            if mask >> parent & 1 and not mask >> child & 1:
                dfs(mask | 1 << child, sheep + 1 - info[child], wolves + info[child])

    dfs(1, 1, 0)
    return best
