def solution(info, edges):
    par = [-1] * len(info)
    for p, c in edges:
        par[c] = p
    got = {0}
    a, b = 1, 0
    while True:
        arr = []
        for i in range(len(info)):
            if info[i] == 0 and i not in got:
                tmp = []
                k = i
                while k not in got:
                    tmp.append(k)
                    k = par[k]
                if sum(info[j] for j in tmp) == len(tmp) - 1:
                    arr.append(tmp)
        if not arr:
            break
        # 늑대를 가장 적게 만나는 양부터
        pick = min(arr, key=len)
        if b + len(pick) - 1 >= a:
            break
        for j in reversed(pick):
            got.add(j)
        a += 1
        b += len(pick) - 1
    return a
