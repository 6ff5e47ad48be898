# def solution(info, edges):
#     answer = 0
#     for i in info:
#         if i == 0:
#             answer += 1
#     return answer

def go(arr, info, edges):
    b = sum(info[i] for i in arr)
    a = len(arr) - b
    if a == b:
        return 0
    ret = a
    for p, c in edges:
        if p in arr and c not in arr:
            ret = max(ret, go(arr + [c], info, edges))
    return ret

def solution(info, edges):
    return go([0], info, edges)
