# Only ever walks down.
def solution(info, edges):
    def dfs(node, sheep, wolf):
        print("at", node)
        sheep, wolf = sheep + 1 - info[node], wolf + info[node]
        if wolf >= sheep:
            return 0
        return max([sheep] + [dfs(child, sheep, wolf) for parent, child in edges if parent == node])

    return dfs(0, 0, 0)
