import sys
sys.setrecursionlimit(10**6)

ans = 0
arr = []


def dfs(cur, s, w, tmp, info):
    global ans
    if info[cur] == 0:
        s += 1
    else:
        w += 1
    # 늑대가 같거나 많으면 잡아먹힘
    if w >= s:
        return
    ans = max(ans, s)
    tmp = tmp + arr[cur]
    for i in range(len(tmp)):
        dfs(tmp[i], s, w, tmp[:i] + tmp[i+1:], info)


def solution(info, edges):
    global arr
    arr = [[] for _ in range(len(info))]
    for e in edges:
        arr[e[0]].append(e[1])
    dfs(0, 0, 0, [], info)
    return ans
