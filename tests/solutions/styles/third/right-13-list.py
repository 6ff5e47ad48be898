def solution(info, edges):
    par = {c: p for p, c in edges}
    path = [0]
    lst = []

    def dfs():
        t = [info[i] for i in path]
        if t.count(1) >= t.count(0):
            return
        lst.append(t.count(0))
        for k in par:
            if k in path or par[k] not in path:
                continue
            path.append(k)
            dfs()
            path.pop()

    dfs()
    lst.sort()
    return lst[-1]
