from collections import deque


def solution(info, edges):
    board = [[] for _ in range(len(info))]
    for i, j in edges:
        board[i].append(j)
    print(board)
    mx = 0
    dq = deque()
    dq.append((0, 1, 0, []))
    while dq:
        cur, c1, c2, arr = dq.popleft()
        mx = max(mx, c1)
        arr = arr + board[cur]
        for nx in arr:
            brr = [k for k in arr if k != nx]
            if info[nx] == 1:
                if c1 > c2 + 1:
                    dq.append((nx, c1, c2 + 1, brr))
            else:
                dq.append((nx, c1 + 1, c2, brr))
    return mx
