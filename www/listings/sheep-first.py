def solution(info, edges):
    parents = [0] * len(info)
    for parent, child in edges:
        parents[child] = parent
    useful = [False] * len(info)
    for node in range(len(info)):
        up = node
        while info[node] == 0 and not useful[up]:
            useful[up] = True
            up = parents[up]
    seen = set()
    best = 0

    def dfs(node, mask, sheep, wolf):
        nonlocal best
        if wolf >= sheep:
            return
        if not useful[node]:
            return
        if mask in seen:
            return
        seen.add(mask)
        best = max(best, sheep)
        wolves = []
        for child in range(1, len(info)):
            if mask & (1 << child):
                continue
            if not mask & (1 << parents[child]):
                continue
            if info[child] == 0:
                grown = mask | (1 << child)
                dfs(child, grown, sheep + 1, wolf)
                return
            wolves.append(child)
        for child in wolves:
            grown = mask | (1 << child)
            dfs(child, grown, sheep, wolf + 1)

    dfs(0, 1, 1, 0)
    return best
