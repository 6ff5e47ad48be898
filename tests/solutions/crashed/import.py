from collections import dequeue
def solution(info, edges):
    return len(dequeue(info))
