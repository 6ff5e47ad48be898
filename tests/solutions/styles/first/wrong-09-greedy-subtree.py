def solution(info, edges):
    ch = [[] for _ in range(len(info))]
    for e in edges:
        ch[e[0]].append(e[1])

    def cnt(x):
        return (1 - info[x]) + sum(cnt(y) for y in ch[x])

    score = [cnt(i) for i in range(len(info))]
    print(score)
    lst = ch[0][:]
    sheep, wolf = 1, 0
    while lst:
        lst.sort(key=lambda x: (info[x], -score[x]))
        x = lst.pop(0)
        if info[x] == 1:
            wolf += 1
        else:
            sheep += 1
        if wolf == sheep:
            break
        lst.extend(ch[x])
    return sheep
