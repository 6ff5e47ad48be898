# Fetches the sheep in the order of the wolves above them, worked out once at the start, and stops
# at the first that it cannot afford.
def solution(info, edges):
    parents = {child: parent for parent, child in edges}

    def way(node):
        return {node} | way(parents[node]) if node else {0}

    def wolves(nodes):
        return sum(info[node] for node in nodes)

    visited = {0}
    targets = [node for node in range(len(info)) if info[node] == 0]
    for target in sorted(targets, key=lambda node: (wolves(way(node)), len(way(node)))):
        if wolves(visited | way(target)) >= len(visited) - wolves(visited):
            break
        visited |= way(target)
    return len(visited) - wolves(visited)
