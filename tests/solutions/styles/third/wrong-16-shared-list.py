from collections import deque

def solution(info, edges):
    answer = 0
    first = [False] * len(info)
    first[0] = True
    q = deque([(1, 0, first)])
    while q:
        a, b, v = q.popleft()
        answer = max(answer, a)
        for x, y in edges:
            if v[x] and not v[y]:
                na, nb = a + 1 - info[y], b + info[y]
                if na > nb:
                    nv = v
                    nv[y] = True
                    q.append((na, nb, nv))
    return answer
