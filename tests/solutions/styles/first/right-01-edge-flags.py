def solution(info, edges):
    chk = [0] * len(info)
    res = []

    def go(a, b):
        if a > b:
            res.append(a)
        else:
            return
        for x, y in edges:
            if chk[x] and not chk[y]:
                chk[y] = 1
                if info[y] == 0:
                    go(a + 1, b)
                else:
                    go(a, b + 1)
                chk[y] = 0

    chk[0] = 1
    go(1, 0)
    return max(res)
