def solution(info, edges):
    arr = [[] for _ in range(len(info))]
    for a, b in edges:
        arr[a].append(b)
    chk = set()
    ans = [0]

    def go(x, a, b, nxt):
        if a <= b:
            return
        if (a, b) in chk:
            return
        chk.add((a, b))
        ans[0] = max(ans[0], a)
        for y in nxt:
            tmp = [k for k in nxt if k != y] + arr[y]
            go(y, a + 1 - info[y], b + info[y], tmp)

    go(0, 1, 0, arr[0])
    return ans[0]
