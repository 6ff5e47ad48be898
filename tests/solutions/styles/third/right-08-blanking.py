def solution(info, edges):
    n = len(info)
    adj = [[] for _ in range(n)]
    for a, b in edges:
        adj[a].append(b)
        adj[b].append(a)
    seen = set()
    best = [0]

    def move(u, a, b):
        key = (u, tuple(info))
        if key in seen:
            return
        seen.add(key)
        old = info[u]
        if old == 0:
            a += 1
        elif old == 1:
            b += 1
        if b >= a:
            return
        best[0] = max(best[0], a)
        info[u] = -1  # 빈 칸
        for v in adj[u]:
            move(v, a, b)
        info[u] = old

    move(0, 0, 0)
    return best[0]
