def solution(info, edges):
    gr = [[] for _ in range(len(info))]
    for p, c in edges:
        gr[p].append(c)

    def eat(v):
        # v 아래로 바로 데려올 수 있는 양과, 막고 있는 늑대들
        k, block = 0, []
        for c in gr[v]:
            if info[c] == 1:
                block.append(c)
            else:
                k2, b2 = eat(c)
                k += k2 + 1
                block += b2
        return k, block

    def dfs(a, b, block):
        if a <= b + 1:
            return a
        r = a
        for w in block:
            k, more = eat(w)
            r = max(r, dfs(a + k, b + 1, list(set(block) - {w}) + more))
        return r

    k, block = eat(0)
    return dfs(k + 1, 0, block)

# def solution(info, edges):
#     return info.count(0)
