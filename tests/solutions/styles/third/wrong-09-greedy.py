def solution(info, edges):
    up = {b: a for a, b in edges}
    got = {0}
    a, b = 1, 0
    while True:
        tmp = []
        for i in range(len(info)):
            if info[i] == 0 and i not in got:
                r = []
                j = i
                while j not in got:
                    r.append(j)
                    j = up[j]
                tmp.append((sum(info[k] for k in r), len(r), r))
        if not tmp:
            break
        c, l, r = min(tmp)  # 늑대를 제일 적게 만나는 양
        if b + c >= a:
            break
        got.update(r)
        a += l - c
        b += c
    return a
