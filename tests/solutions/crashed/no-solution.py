def solve(info, edges):
    return 1
