def solution(info, edges):
    answer = 0
    g = [[] for _ in range(len(info))]
    for a, b in edges:
        g[a].append(b)

    def dfs(x, a, b):
        nonlocal answer
        if info[x] == 0:
            a += 1
        else:
            b += 1
        if a <= b:
            return
        answer = max(answer, a)
        for y in g[x]:
            dfs(y, a, b)

    dfs(0, 0, 0)
    return answer
