# Keeps one best count per node, and walks to a neighbour only if that count improves.
def solution(info, edges):
    neighbours = [[] for _ in info]
    for parent, child in edges:
        neighbours[parent].append(child)
        neighbours[child].append(parent)
    most = [0] * len(info)
    queue = [(0, {0})]
    for node, visited in queue:
        wolf = sum(info[each] for each in visited)
        sheep = len(visited) - wolf
        if wolf < sheep and sheep > most[node]:
            most[node] = sheep
            queue += [(other, visited | {other}) for other in neighbours[node]]
    return max(most)
