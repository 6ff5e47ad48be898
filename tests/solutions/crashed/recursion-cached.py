import functools, sys
sys.setrecursionlimit(10**9)


@functools.cache
def walk(depth):
    return max(walk(depth + 1) for _ in range(2))


def solution(info, edges):
    return walk(0)
