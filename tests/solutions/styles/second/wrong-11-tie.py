from collections import deque

def solution(info, edges):
    sons = [[c for p, c in edges if p == i] for i in range(len(info))]
    dq = deque([(1, 0, sons[0])])
    r = 0
    while dq:
        n0, n1, li = dq.popleft()
        r = max(r, n0)
        for k in li:
            li2 = li + sons[k]
            li2.remove(k)
            if info[k] == 0:
                dq.append((n0 + 1, n1, li2))
            elif n1 + 1 <= n0:
                dq.append((n0, n1 + 1, li2))
    return r
