def solution(info, edges):
    n = len(info)
    l = [-1] * n
    r = [-1] * n
    for u, v in edges:
        if l[u] == -1:
            l[u] = v
        else:
            r[u] = v
    d = [False] * (1 << n)
    mx = 1

    def f(x):
        nonlocal mx
        if d[x]:
            return
        d[x] = True
        tot = cnt = 0
        for i in range(n):
            if x & (1 << i):
                tot += 1
                cnt += info[i]
        if cnt * 2 >= tot:
            return
        mx = max(mx, tot - cnt)
        for i in range(n):
            if not x & (1 << i):
                continue
            if l[i] != -1:
                f(x | (1 << l[i]))
            if r[i] != -1:
                f(x | (1 << r[i]))

    f(1)
    return mx
