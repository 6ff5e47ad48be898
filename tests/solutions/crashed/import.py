# Not in the standard library.
import numpy


def solution(info, edges):
    return int(numpy.sum(info))
