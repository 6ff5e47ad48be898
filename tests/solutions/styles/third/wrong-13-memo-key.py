def solution(info, edges):
    N = len(info)
    dp = [0] * N
    on = [True] + [False] * (N - 1)

    def dfs(k, i, j):
        if j >= i:
            return
        if dp[k] >= i:  # 가지치기
            return
        dp[k] = i
        for a, b in edges:
            if on[a] and not on[b]:
                on[b] = True
                dfs(b, i + (1 - info[b]), j + info[b])
                on[b] = False

    dfs(0, 1, 0)
    return max(dp)
