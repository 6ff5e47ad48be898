def solution(info, edges):
    sub = {i: [] for i in range(len(info))}
    for a, b in edges:
        sub[a].append(b)
    ok = [False] * len(info)
    rec = set()

    def func(x, life, score):
        if life == 0:
            return
        rec.add(score)
        ok[x] = False
        for c in sub[x]:
            ok[c] = True
        for y in range(len(info)):
            if ok[y]:
                func(y, life + 1 - 2 * info[y], score + 1 - info[y])
        for c in sub[x]:
            ok[c] = False
        ok[x] = True

    func(0, 1, 1)
    return max(rec)
