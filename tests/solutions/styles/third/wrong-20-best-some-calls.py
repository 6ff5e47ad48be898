def solution(info, edges):
    answer = 1
    nodes = [[] for _ in range(len(info))]
    for p, c in edges:
        nodes[p].append(c)

    def dfs(a, b, todo):
        nonlocal answer
        if a == b:  # 더 못 가면 정답 갱신
            answer = max(answer, a)
            return
        for t in todo:
            new = todo + nodes[t]
            new.remove(t)
            dfs(a + (info[t] ^ 1), b + info[t], new)

    dfs(1, 0, nodes[0])
    return answer
