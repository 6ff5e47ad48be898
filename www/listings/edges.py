def solution(info, edges):
    visited = [False] * len(info)
    visited[0] = True
    best = 0

    def dfs(sheep, wolf):
        nonlocal best
        if wolf >= sheep:
            return
        best = max(best, sheep)
        for parent, child in edges:
            if not visited[parent]:
                continue
            if visited[child]:
                continue
            visited[child] = True
            if info[child] == 0:
                dfs(sheep + 1, wolf)
            else:
                dfs(sheep, wolf + 1)
            visited[child] = False

    dfs(1, 0)
    return best
