'''
백트래킹
지금까지 간 노드들의 자식이면 어디든 갈 수 있다
'''
def solution(info, edges):
    global ans
    ans = 0
    board = [[0] * len(info) for _ in info]
    for r, c in edges:
        board[r][c] = 1
    func([0], board, info)
    return ans

def func(h, board, info):
    global ans
    kinds = [info[x] for x in h]
    if kinds.count(1) >= kinds.count(0):
        return
    ans = max(kinds.count(0), ans)
    for c in range(len(info)):
        if c not in h and any(board[r][c] for r in h):
            h.append(c)
            func(h, board, info)
            h.pop()
