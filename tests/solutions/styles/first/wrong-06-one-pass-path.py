from collections import defaultdict


def f(path, d, G, info):
    r = len([i for i in path if info[i] == 0])
    for k in G[path[-1]]:
        if k not in path:
            nd = d - 1 if info[k] else d + 1
            if nd > 0:
                r = max(r, f(path + [k], nd, G, info))
    return r


def solution(info, edges):
    G = defaultdict(list)
    for i, j in edges:
        G[i].append(j)
        G[j].append(i)
    return f([0], 1, G, info)
