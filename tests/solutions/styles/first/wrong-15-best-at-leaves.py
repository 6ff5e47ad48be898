def solution(info, edges):
    global mx
    mx = 1
    t = [[] for _ in info]
    for p, c in edges:
        t[p].append(c)

    def go(a, b, arr):
        global mx
        if b >= a:
            return
        if len(arr) == 0:  # 더 갈 곳이 없으면 갱신
            mx = max(mx, a)
            return
        for i, x in enumerate(arr):
            go(a + 1 - info[x], b + info[x], arr[:i] + arr[i + 1:] + t[x])

    go(1, 0, t[0])
    return mx
