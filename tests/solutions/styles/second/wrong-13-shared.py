from collections import deque

def solution(info, edges):
    answer = 0
    f = [0] * len(info)
    f[0] = 1
    q = deque([(f, 1, 0)])
    while q:
        f, a, b = q.popleft()
        answer = max(a, answer)
        for s, e in edges:
            if f[s] == 1 and f[e] == 0 and a > b + info[e]:
                nf = f
                nf[e] = 1
                q.append((nf, a + 1 - info[e], b + info[e]))
    return answer
