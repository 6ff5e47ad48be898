s = 0
w = 0

def go(v, arr, info, chk):
    global s, w
    chk[v] = True
    if info[v] == 0:
        s += 1
    else:
        w += 1
    for i in arr[v]:
        if chk[i]:
            continue
        if info[i] == 1 and w + 1 >= s:
            continue  # 못 가는 곳
        go(i, arr, info, chk)

def solution(info, edges):
    arr = [[] for _ in range(len(info))]
    for a, b in edges:
        arr[a].append(b)
        arr[b].append(a)
    go(0, arr, info, [False] * len(info))
    return s
