def solution(info, edges):
    n = len(info)
    m = [[0] * n for _ in range(n)]
    for i, j in edges:
        m[i][j] = m[j][i] = 1
    vis = [0] * n
    out = []

    def back(p, x, y):
        if x == y:
            return
        out.append(x)
        for i in range(n):
            if m[p][i] and not vis[i]:
                vis[i] = 1
                back(i, x + 1 - info[i], y + info[i])
                vis[i] = 0

    vis[0] = 1
    back(0, 1, 0)
    return max(out)

# print(solution([0, 0, 0], [[0, 1], [0, 2]]))
