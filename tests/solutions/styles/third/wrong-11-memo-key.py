def solution(info, edges):
    g = [[] for _ in info]
    for a, b in edges:
        g[a].append(b)
    memo = set()
    ans = [0]

    def go(n, s, w, L):
        if s <= w:
            return
        if (n, s) in memo:
            return
        memo.add((n, s))
        ans[0] = max(ans[0], s)
        for x in L:
            L2 = [y for y in L if y != x] + g[x]
            go(x, s + 1 - info[x], w + info[x], L2)

    go(0, 1, 0, g[0])
    return ans[0]
