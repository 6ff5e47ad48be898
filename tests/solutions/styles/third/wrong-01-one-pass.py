def solution(info, edges):
    g = [[] for _ in info]
    for a, b in edges:
        g[a].append(b)
    answer = 0

    def dfs(x, s, w):
        nonlocal answer
        if info[x] == 0:
            s += 1
        else:
            w += 1
        if w >= s:
            return
        answer = max(answer, s)
        for y in g[x]:
            dfs(y, s, w)

    dfs(0, 0, 0)
    return answer
