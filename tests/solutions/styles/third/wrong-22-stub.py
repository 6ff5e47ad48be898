def solution(info, edges):
    tree = [[] for _ in range(len(info))]
    for a, b in edges:
        tree[a].append(b)
    print(tree)

    # def dfs(now, sheep, wolf):
    #     다시 올라가는 건 어떻게 하지?

    answer = info.count(0)
    return answer
