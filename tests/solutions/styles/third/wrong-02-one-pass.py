from collections import deque

def solution(info, edges):
    d = [[] for _ in range(len(info))]
    for a, b in edges:
        d[a].append(b)
    c1, c2 = 0, 0
    q = deque([0])
    while q:
        t = q.popleft()
        if info[t] == 1:
            if c1 <= c2 + 1:
                continue
            c2 += 1
        else:
            c1 += 1
        for k in d[t]:
            q.append(k)
    print(c1, c2)
    return c1
