def solution(info, edges):
    if len(info) > 1
        return 1
