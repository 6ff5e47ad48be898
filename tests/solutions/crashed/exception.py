print(solution([0, 1],
               [[0, 1]]))
def solution(info, edges):
    print("nodes:", len(info))
    return info[len(info)]
