from dataclasses import dataclass, field


@dataclass
class Case:
    p: int = 1
    q: int = 0
    done: set = field(default_factory=lambda: {0})


def solution(info, edges):
    cases = [Case()]
    top = 0
    while cases:
        k = cases.pop()
        top = max(top, k.p)
        for v in [b for a, b in edges if a in k.done and b not in k.done]:
            t = Case(k.p, k.q, k.done.union([v]))
            if info[v] == 0:
                t.p += 1
            else:
                t.q += 1
            if t.p != t.q:
                cases.append(t)
    return top


i1 = [0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1]
e1 = [[0, 1], [1, 2], [1, 4], [0, 8], [8, 7], [9, 10], [9, 11], [4, 3], [6, 5], [4, 6], [8, 9]]
print(solution(i1, e1) == 5)
