def solution(info, edges):
    queue = []
    while True:
        queue.append([0] * 10**7)
