from collections import defaultdict

def solution(info, edges):
    global answer
    answer = 0
    tree = defaultdict(list)
    for a, b in edges:
        tree[a].append(b)

    def dfs(now, s, w, tmp):
        global answer
        s += info[now] ^ 1
        w += info[now]
        if s <= w:
            return
        answer = max(answer, s)
        tmp = tmp + tree[now]  # 갈 수 있는 곳 추가
        for i in range(len(tmp)):
            dfs(tmp[i], s, w, tmp[:i] + tmp[i + 1:])

    dfs(0, 0, 0, [])
    return answer
