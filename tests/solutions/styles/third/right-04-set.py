from collections import deque

def solution(info, edges):
    answer = 1
    q = deque([(frozenset([0]), 1, 0)])
    used = set()
    while q:
        t, x, y = q.popleft()
        if x > answer:
            answer = x
        for a, b in edges:
            if a in t and b not in t:
                nx, ny = x + (info[b] == 0), y + (info[b] == 1)
                nt = t | {b}
                if nx <= ny or nt in used:
                    continue
                used.add(nt)
                q.append((nt, nx, ny))
    return answer
