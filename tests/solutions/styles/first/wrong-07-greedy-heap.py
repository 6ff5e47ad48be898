import heapq

def solution(info, edges):
    g = [[] for _ in info]
    for a, b in edges:
        g[a].append(b)
    h = [(0, 0)]
    a = b = 0
    while h:
        t, x = heapq.heappop(h)  # 양 먼저
        if t == 0:
            a += 1
        else:
            if b + 1 >= a:
                break
            b += 1
        for y in g[x]:
            heapq.heappush(h, (info[y], y))
    return a
