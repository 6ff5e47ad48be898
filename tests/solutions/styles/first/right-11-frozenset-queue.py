from collections import deque


def solution(info, edges):
    start = frozenset([0])
    dq = deque()
    dq.append(start)
    memo = {start: (1, 0)}
    while dq:
        cur = dq.popleft()
        x, y = memo[cur]
        for u, v in edges:
            if u not in cur or v in cur:
                continue
            nx, ny = (x, y + 1) if info[v] == 1 else (x + 1, y)
            tmp = cur | {v}
            if nx > ny and tmp not in memo:
                memo[tmp] = (nx, ny)
                dq.append(tmp)
    return max(memo.values())[0]


if __name__ == "__main__":
    print(solution([0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0], [[0, 1], [0, 2], [1, 3], [1, 4], [2, 5], [2, 6], [3, 7], [4, 8], [6, 9], [9, 10]]))  # 5
