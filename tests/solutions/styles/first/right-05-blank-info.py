def solution(info, edges):
    n = len(info)
    g = [[] for _ in range(n)]
    for a, b in edges:
        g[a].append(b)
        g[b].append(a)
    v = [[[False] * (n + 2) for _ in range(n + 2)] for _ in range(n)]
    best = [0]

    def go(x, a, b):
        tmp = info[x]
        if tmp == 0:
            a += 1
        elif tmp == 1:
            b += 1
        if a <= b or v[x][a][b]:
            return
        if a > best[0]:
            best[0] = a
        v[x][a][b] = True
        info[x] = -1  # 빈 칸
        for y in g[x]:
            go(y, a, b)
        info[x] = tmp
        v[x][a][b] = False

    go(0, 0, 0)
    return best[0]
