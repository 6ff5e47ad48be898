def solution(info, edges):
    ck = [0] * len(info)
    ck[0] = 1
    box = []

    def dfs(n1, n2):
        if n1 <= n2:
            return
        box.append(n1)
        for e in edges:
            if ck[e[0]] == 1 and ck[e[1]] == 0:
                ck[e[1]] = 1
                if info[e[1]] == 1:
                    dfs(n1, n2 + 1)
                else:
                    dfs(n1 + 1, n2)
                    ck[e[1]] = 0

    dfs(1, 0)
    return max(box)
