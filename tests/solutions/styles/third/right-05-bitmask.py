def solution(info, edges):
    n = len(info)
    g = [[] for _ in range(n)]
    for a, b in edges:
        g[a].append(b)
    dp = {}
    ret = 0

    def sol(k):
        nonlocal ret
        if k in dp:
            return
        dp[k] = 1
        tot = bin(k).count('1')
        c = 0
        for i in range(n):
            if k >> i & 1:
                c += info[i]
        if c * 2 >= tot:  # 늑대가 절반 이상
            return
        ret = max(ret, tot - c)
        for i in range(n):
            if k & (1 << i):
                for j in g[i]:
                    sol(k | (1 << j))

    sol(1)
    return ret
