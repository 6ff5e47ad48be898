from collections import deque

def solution(info, edges):
    tree = {}
    for p, c in edges:
        tree.setdefault(p, []).append(c)
    q = deque()
    q.append((0, 1, 0))
    arr = []
    while q:
        n, a, b = q.popleft()
        arr.append(a)
        # print(n, a, b)
        for m in tree.get(n, []):
            if info[m] == 0:
                q.append((m, a + 1, b))
            elif a > b + 1:
                q.append((m, a, b + 1))
    return max(arr)
