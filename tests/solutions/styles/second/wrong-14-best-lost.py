def solution(info, edges):
    answer = 1
    to = [[] for _ in info]
    for i, j in edges:
        to[i].append(j)

    def trav(ls, p, q):
        if p <= q:
            return
        answer = p
        for n in ls:
            trav([m for m in ls + to[n] if m != n], p + (info[n] == 0), q + (info[n] == 1))

    trav(to[0], 1, 0)
    return answer
