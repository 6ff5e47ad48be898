def solution(info, edges):
    parents = [0] * len(info)
    for parent, child in edges:
        parents[child] = parent
    seen = set()
    best = 0

    def dfs(mask, sheep, wolf):
        nonlocal best
        if wolf >= sheep:
            return
        if mask in seen:
            return
        seen.add(mask)
        best = max(best, sheep)
        for child in range(1, len(info)):
            if mask & (1 << child):
                continue
            if not mask & (1 << parents[child]):
                continue
            grown = mask | (1 << child)
            if info[child] == 0:
                dfs(grown, sheep + 1, wolf)
            else:
                dfs(grown, sheep, wolf + 1)

    dfs(1, 1, 0)
    return best
