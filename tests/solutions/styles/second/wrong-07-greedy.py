from collections import deque

def solution(info, edges):
    qs = [deque([0]), deque()]   # 양 큐, 늑대 큐
    p = m = 0
    while True:
        if qs[0]:
            v = qs[0].popleft()
            p += 1
        elif qs[1] and p - m >= 2:
            v = qs[1].popleft()
            m += 1
        else:
            return p
        for a, b in edges:
            if a == v:
                qs[info[b]].append(b)
