# Right, but with global state, changed arguments, debug output and test calls that would spoil it.
import sys
from dataclasses import dataclass

sys.setrecursionlimit(10**9)
input = sys.stdin.readline
answer = 0
seen = set()


@dataclass
class Edge:
    parent: int
    child: int


def solution(info, edges, links=[]):
    while edges:
        links.append(Edge(*edges.pop()))

    def dfs(mask, sheep, wolf):
        global answer
        if wolf >= sheep or mask in seen:
            return
        seen.add(mask)
        answer = max(answer, sheep)
        for link in links:
            if mask >> link.parent & 1 and not mask >> link.child & 1:
                dfs(mask | 1 << link.child, sheep + 1 - info[link.child], wolf + info[link.child])

    dfs(1, 1, 0)
    print("정답:", answer, file=sys.stderr)
    return answer


def main():
    print(solution([0, 0, 0], [[0, 1], [0, 2]]))


result = solution(
    [0, 0, 0, 0],
    [[0, 1], [0, 2], [1, 3]],
)
assert result == 4
for tree in [([0, 0], [[0, 1]])]:
    print(solution(*tree))
main()
if __name__ == "__main__":
    print(int(input()))
