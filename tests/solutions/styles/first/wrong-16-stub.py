from collections import defaultdict

def solution(info, edges):
    answer = 0
    graph = defaultdict(list)
    for a, b in edges:
        graph[a].append(b)
    print(graph)

    # dfs? bfs? 다시 돌아가는 걸 어떻게 하지
    # def dfs(node):
    #     for n in graph[node]:
    #         dfs(n)

    return answer
