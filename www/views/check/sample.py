def solution(info, edges):
    parents = {child: parent for parent, child in edges}
    visited = {0}
    sheep, wolf = 1, 0

    def way_to(node):
        if node in visited:
            return []
        return way_to(parents[node]) + [node]

    while True:
        ways = [way_to(node) for node in range(len(info))
                if info[node] == 0 and node not in visited]
        if not ways:
            return sheep
        way = min(ways, key=len)
        wolf += len(way) - 1
        if wolf >= sheep:
            return sheep
        sheep += 1
        visited.update(way)
