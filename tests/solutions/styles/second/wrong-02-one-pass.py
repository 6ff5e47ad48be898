def solution(info, edges):
    answer = 0
    nb = [[] for _ in range(len(info))]
    for i, j in edges:
        nb[i].append(j)
        nb[j].append(i)
    ck = [0] * len(info)
    stk = [(1, 0, 0)]
    while stk:
        y, n, at = stk.pop()
        ck[at] = 1
        if n >= y:
            continue
        if y > answer:
            answer = y
        for t in nb[at]:
            if ck[t] == 0:
                stk.append((y + 1 - info[t], n + info[t], t))
    return answer
