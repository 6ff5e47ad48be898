import sys
sys.setrecursionlimit(10 ** 6)

ans = 0
cnt = [0, 0]  # 양, 늑대

def bt(x):
    global ans
    chk[x] = True
    cnt[arr[x]] += 1
    if cnt[0] > cnt[1]:
        ans = max(ans, cnt[0])
        for i in range(1, len(arr)):
            if not chk[i] and chk[up[i]]:
                bt(i)
    # 원상복구
    cnt[arr[x]] -= 1
    chk[x] = False

def solution(info, edges):
    global ans, arr, chk, up
    ans = 0
    arr = info
    chk = [False] * len(info)
    up = [0] * len(info)
    for e in edges:
        up[e[1]] = e[0]
    bt(0)
    return ans
