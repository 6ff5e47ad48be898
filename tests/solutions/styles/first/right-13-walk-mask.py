def dfs(pos, bit, a, b):
    global ret
    if (pos, bit) in seen:
        return
    seen.add((pos, bit))
    ret = max(ret, a)
    for nxt in G[pos]:
        if bit >> nxt & 1:
            dfs(nxt, bit, a, b)
        elif I[nxt] == 0:
            dfs(nxt, bit | 1 << nxt, a + 1, b)
        elif a - b > 1:
            dfs(nxt, bit | 1 << nxt, a, b + 1)


def solution(info, edges):
    global G, I, seen, ret
    I, seen, ret = info, set(), 0
    G = [[] for _ in range(17)]
    for s, e in edges:
        G[s] += [e]
        G[e] += [s]
    dfs(0, 1, 1, 0)
    return ret
