from copy import deepcopy

MAX = -1

def DFS(n, went, cand, score, info, link):
    global MAX
    went, cand, score = deepcopy(went), deepcopy(cand), deepcopy(score)
    went.add(n)
    score[info[n]] += 1
    if score[1] >= score[0]:
        MAX = max(MAX, score[0])
        return
    cand |= link[n]
    cand -= went
    if not cand:
        MAX = max(MAX, score[0])
    for c in sorted(cand):
        DFS(c, went, cand, score, info, link)

def solution(info, edges):
    link = [set() for _ in range(len(info))]
    for a, b in edges:
        link[a].add(b)
        link[b].add(a)
    DFS(0, set(), set(), [0, 0], info, link)
    return MAX
