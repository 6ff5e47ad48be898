from collections import deque

def solution(info, edges):
    link = [[] for _ in range(len(info))]
    for p, c in edges:
        link[p].append(c)
    out = set()

    def go(n, dq, a, b):
        out.add(a)
        for c in link[n]:
            dq.append(c)
        for _ in range(len(dq)):
            t = dq.popleft()
            if info[t] == 0:
                go(t, deque(dq), a + 1, b)
            elif a > b + 1:
                go(t, deque(dq), a, b + 1)
            dq.append(t)

    go(0, deque(), 1, 0)
    print(out)
    return max(out)
