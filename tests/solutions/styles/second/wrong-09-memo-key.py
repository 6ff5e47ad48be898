def solution(info, edges):
    dp = [0] * len(info)

    def sv(v, z, s, w):
        if w >= s:
            return
        if dp[v] >= s:  # 더 좋은 상태로 온 적 있음
            return
        dp[v] = s
        for i, j in edges:
            if z & 1 << i and not z & 1 << j:
                sv(j, z | 1 << j, s + (info[j] ^ 1), w + info[j])

    sv(0, 1, 1, 0)
    return max(dp)
