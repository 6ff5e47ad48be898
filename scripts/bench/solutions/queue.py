from collections import deque
def solution(info, edges):
    children = [[] for _ in info]
    for parent, child in edges:
        children[parent].append(child)
    waiting = deque([(1, 0, children[0])])
    best = 0
    while waiting:
        sheep, wolves, ahead = waiting.popleft()
        best = max(best, sheep)
        for node in ahead:
            if sheep > wolves + info[node]:
                rest = [each for each in ahead if each != node] + children[node]
                waiting.append((sheep + 1 - info[node], wolves + info[node], rest))
    return best
