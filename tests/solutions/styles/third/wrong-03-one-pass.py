def dfs(v, info):
    global a, b
    chk[v] = True
    for n in graph[v]:
        if chk[n]:
            continue
        if info[n] == 0:
            a += 1
            dfs(n, info)
        elif a > b + 1:  # 늑대 데려가도 되는 경우
            b += 1
            dfs(n, info)

def solution(info, edges):
    global a, b, chk, graph
    a, b = 1, 0
    chk = [False] * len(info)
    graph = [[] for _ in info]
    for x, y in edges:
        graph[x].append(y)
        graph[y].append(x)
    dfs(0, info)
    return a
