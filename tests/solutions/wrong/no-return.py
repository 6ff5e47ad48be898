def solution(info, edges):
    print(info.count(0))
