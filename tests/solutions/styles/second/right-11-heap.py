from heapq import heappush, heappop

def solution(info, edges):
    kids = [[] for i in range(len(info))]
    for x in edges:
        kids[x[0]].append(x[1])
    hq = [(-1, 0, (0,))]
    dup = set()
    m = 0
    while hq:
        a, b, team = heappop(hq)
        a = -a
        m = max(m, a)
        for t in team:
            for k in kids[t]:
                if k in team or a - b - info[k] < 1:
                    continue
                nt = tuple(sorted(team + (k,)))
                if nt not in dup:
                    dup.add(nt)
                    heappush(hq, (-(a + 1 - info[k]), b + info[k], nt))
    return m
