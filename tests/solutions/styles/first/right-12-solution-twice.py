# 1차 시도 - 실패
def solution(info, edges):
    answer = 1
    for a, b in edges:
        if a == 0 and info[b] == 0:
            answer += 1
    return answer


# 2차 시도
def solution(info, edges):
    child = [set() for _ in range(len(info))]
    for a, b in edges:
        child[a].add(b)

    def rec(sheep, wolf, cand):
        if sheep == wolf:
            return sheep
        arr = [sheep]
        for c in cand:
            arr.append(rec(sheep + (info[c] == 0), wolf + (info[c] == 1), (cand | child[c]) - {c}))
        return max(arr)

    return rec(1, 0, child[0])
