import sys
sys.setrecursionlimit(10**9)
def walk(node): return walk(1 - node) + 1


def solution(info, edges):
    return walk(0)
