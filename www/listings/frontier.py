def solution(info, edges):
    num2edges = {loc: [] for loc in range(len(info))}
    for parent, child in edges:
        num2edges[parent].append(child)
    max_sheep = 0

    def dfs(current_loc, used, nsheep, nwolf, can_go):
        nonlocal max_sheep
        if used[current_loc]:
            return
        used[current_loc] = True
        if info[current_loc] == 0:
            nsheep += 1
            max_sheep = max(max_sheep, nsheep)
        else:
            nwolf += 1
        if nwolf >= nsheep:
            return
        can_go.extend(num2edges[current_loc])
        for next_loc in can_go:
            rest = can_go.copy()
            rest.remove(next_loc)
            dfs(next_loc, used[:], nsheep, nwolf, rest)

    dfs(0, [False] * len(info), 0, 0, [])
    return max_sheep
