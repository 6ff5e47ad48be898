def solution(info, edges):
    L = len(info)
    up = [0] * L
    for e in edges:
        up[e[1]] = e[0]
    used = [False for _ in range(L)]
    box = {'v': 0}

    def run(k, p, q):
        used[k] = True
        if info[k] == 1:
            q = q + 1
        else:
            p = p + 1
        if p > q:
            if box['v'] < p:
                box['v'] = p
            for j in range(L):
                if used[up[j]] and not used[j]:
                    run(j, p, q)
        used[k] = False

    run(0, 0, 0)
    return box['v']
