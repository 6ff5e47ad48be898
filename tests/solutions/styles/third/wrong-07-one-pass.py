from collections import defaultdict

def solution(info, edges):
    T = defaultdict(list)
    for u, v in edges:
        T[u].append(v)

    def h(cand, k1, k2):
        if k2 >= k1:
            return 0
        z = k1
        for c in cand:
            nxt = list(T[c])
            z = max(z, h(nxt, k1 + (not info[c]), k2 + info[c]))
        return z

    return h(T[0], 1, 0)
