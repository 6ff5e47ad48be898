def solution(info, edges):
    v = [0] * len(info)
    v[0] = 1
    tmp = []

    def go(now, a, b):
        if a == b:
            return
        tmp.append(a)
        for p, c in edges:
            if p == now and v[c] == 0:
                v[c] = 1
                go(c, a + (info[c] ^ 1), b + info[c])
                v[c] = 0

    go(0, 1, 0)
    return max(tmp)

print(solution([0,0,1,1,1,0,1,0,1,0,1,1], [[0,1],[1,2],[1,4],[0,8],[8,7],[9,10],[9,11],[4,3],[6,5],[4,6],[8,9]]))  # 5가 나와야 함
