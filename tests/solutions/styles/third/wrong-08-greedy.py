import heapq

def solution(info, edges):
    g = [[] for _ in info]
    for a, b in edges:
        g[a].append(b)
    h = [(0, 0)]
    s = w = 0
    while h:
        k, x = heapq.heappop(h)  # 양 먼저
        if k == 0:
            s += 1
        else:
            w += 1
        if w >= s:
            break
        for y in g[x]:
            heapq.heappush(h, (info[y], y))
    return s
