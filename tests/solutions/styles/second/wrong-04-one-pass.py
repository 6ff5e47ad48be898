import sys
sys.setrecursionlimit(100000)

def cal(v, k, tr, info):
    k += -1 if info[v] else 1
    if k <= 0:
        return 0
    t = 0 if info[v] else 1
    for u in tr[v]:
        t += cal(u, k, tr, info)
    return t

def solution(info, edges):
    tr = [[] for _ in range(len(info) + 1)]
    for e in edges:
        tr[e[0]].append(e[1])
    return cal(0, 0, tr, info)
