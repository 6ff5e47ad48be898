# Records the best only after taking a sheep, so a lone root counts for nothing.
def solution(info, edges):
    best = 0
    seen = set()

    def dfs(visited, sheep, wolf):
        nonlocal best
        if wolf >= sheep or visited in seen:
            return
        seen.add(visited)
        for parent, child in edges:
            if parent in visited and child not in visited:
                if info[child] == 0:
                    best = max(best, sheep + 1)
                dfs(visited | {child}, sheep + 1 - info[child], wolf + info[child])

    dfs(frozenset([0]), 1, 0)
    return best
