def solution(info, edges):
    v = [0] * len(info)
    res = []

    def go(a, b):
        if a > b:
            res.append(a)
        else:
            return
        for p, c in edges:
            if v[p] and not v[c]:
                v[c] = 1
                if info[c] == 0:
                    go(a + 1, b)
                else:
                    go(a, b + 1)
                v[c] = 0

    v[0] = 1
    go(1, 0)
    return max(res)
