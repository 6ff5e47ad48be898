from collections import deque

def solution(info, edges):
    answer = 1
    q = deque([([0], 1, 0)])
    d = {}
    while q:
        arr, s, w = q.popleft()
        answer = max(answer, s)
        for p, c in edges:
            if p in arr and c not in arr:
                ns, nw = s + (info[c] == 0), w + (info[c] == 1)
                if ns <= nw:
                    continue
                key = sum(arr) + c  # 순서만 다른 건 같은 상태
                if key in d:
                    continue
                d[key] = 1
                q.append((arr + [c], ns, nw))
    return answer
