answer = 0

def dfs(info, g, cur, can, a, b):
    global answer
    a += info[cur] == 0
    b += info[cur] == 1
    if a < b:   # 늑대가 더 많으면 끝
        return
    answer = max(answer, a)
    can = (can - {cur}) | set(g[cur])
    for n in can:
        dfs(info, g, n, can, a, b)

def solution(info, edges):
    g = [[] for _ in range(len(info))]
    for s, e in edges:
        g[s].append(e)
    dfs(info, g, 0, {0}, 0, 0)
    return answer
