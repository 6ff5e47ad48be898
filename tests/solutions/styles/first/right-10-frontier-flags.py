cnt = [0, 0]
answer = 0

def solution(info, edges):
    tree = [[] for _ in info]
    for a, b in edges:
        tree[a].append(b)
    ok = [0] * len(info)

    def dfs(v):
        global answer
        cnt[info[v]] += 1
        if cnt[0] > cnt[1]:
            answer = max(answer, cnt[0])
            ok[v] = 0
            for c in tree[v]:
                ok[c] = 1
            for i in range(len(info)):
                if ok[i]:
                    dfs(i)
            # 원상복구
            for c in tree[v]:
                ok[c] = 0
            ok[v] = 1
        cnt[info[v]] -= 1

    dfs(0)
    return answer
