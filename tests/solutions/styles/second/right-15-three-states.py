def solution(info, edges):
    # 0: 못 감, 1: 갈 수 있음, 2: 다녀옴
    st = [0] * len(info)
    out = 0

    def mark(p, val):
        for e in edges:
            if e[0] == p:
                st[e[1]] = val

    def loop(a, diff):
        nonlocal out
        if a > out:
            out = a
        for i, s in enumerate(st):
            if s != 1:
                continue
            d = diff + [1, -1][info[i]]
            if d <= 0:
                continue
            st[i] = 2
            mark(i, 1)
            loop(a + (d > diff), d)
            mark(i, 0)
            st[i] = 1

    st[0] = 1
    loop(0, 0)
    return out
