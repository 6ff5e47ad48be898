def solution(info, edges):
    adjList = [[] for _ in info]
    for parent, child in edges:
        adjList[parent].append(child)
    visited = [False] * len(info)
    visited[0] = True
    maxSheep = 0

    def dfs(sheep, wolf):
        nonlocal maxSheep
        if wolf >= sheep:
            return
        for node in range(len(info)):
            if not visited[node]:
                continue
            for child in adjList[node]:
                if visited[child]:
                    continue
                visited[child] = True
                if info[child] == 0:
                    dfs(sheep + 1, wolf)
                else:
                    dfs(sheep, wolf + 1)
                visited[child] = False
        maxSheep = max(maxSheep, sheep)

    dfs(1, 0)
    return maxSheep
