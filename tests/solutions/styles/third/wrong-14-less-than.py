R = 0

def sub(S, p, q, info, edges):
    global R
    if p < q:
        return
    if p > R:
        R = p
    for a, b in edges:
        if a in S and b not in S:
            if info[b]:
                sub(S | {b}, p, q + 1, info, edges)
            else:
                sub(S | {b}, p + 1, q, info, edges)

def solution(info, edges):
    global R
    R = 0
    sub({0}, 1, 0, info, edges)
    return R
