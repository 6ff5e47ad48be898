def solution(info, edges):
    adjList = [[] for _ in info]
    for parent, child in edges:
        adjList[parent].append(child)
    path = [0]
    maxSheep = 0

    def dfs(sheep, wolf):
        nonlocal maxSheep
        if wolf >= sheep:
            return
        for i in range(len(path)):
            for child in adjList[path[i]]:
                if child in path:
                    continue
                path.append(child)
                if info[child] == 0:
                    dfs(sheep + 1, wolf)
                else:
                    dfs(sheep, wolf + 1)
                path.pop()
        maxSheep = max(maxSheep, sheep)

    dfs(1, 0)
    return maxSheep
