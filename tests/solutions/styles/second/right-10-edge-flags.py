def solution(info, edges):
    def sol(wolf, sheep, v):
        if wolf >= sheep:
            return -1
        tmp = [sheep]
        for i in range(len(edges)):
            if v[edges[i][0]] == 1 and v[edges[i][1]] == 0:
                v2 = v[:]
                v2[edges[i][1]] = 1
                isw = info[edges[i][1]]
                tmp.append(sol(wolf + isw, sheep + (1 - isw), v2))
        # print(v, tmp)
        return max(tmp)

    edges.sort()
    return sol(0, 1, [1] + [0] * (len(info) - 1))
