def solution(info, edges):
    dic = {i: [] for i in range(len(info))}
    for a, b in edges:
        dic[a].append(b)
    result = []

    def dfs(a, b, lst):
        if a <= b:
            return
        result.append(a)
        for i in lst:
            tmp = lst
            tmp.remove(i)
            tmp += dic[i]
            if info[i] == 0:
                dfs(a + 1, b, tmp)
            else:
                dfs(a, b + 1, tmp)

    dfs(1, 0, dic[0][:])
    return max(result)
