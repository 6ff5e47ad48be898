def solution(info, edges):
    n = len(info)
    arr = [False] * n
    res = 0

    def go(x, y):
        nonlocal res
        if y >= x:
            return
        res = max(res, x)
        for e in edges:
            if arr[e[0]] and not arr[e[1]]:
                arr[e[1]] = True
                if info[e[1]]:
                    go(x, y + 1)
                else:
                    go(x + 1, y)

    arr[0] = True
    go(1, 0)
    return res
