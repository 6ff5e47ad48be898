class N:
    def __init__(self, animal):
        self.animal = animal
        self.nxt = []

def solution(info, edges):
    ls = [N(a) for a in info]
    for s, e in edges:
        ls[s].nxt.append(ls[e])
    c = {0: 0, 1: 0}
    row = [ls[0]]
    while row:
        tmp = []
        for o in sorted(row, key=lambda o: o.animal):
            if o.animal == 0 or c[0] - c[1] > 1:
                c[o.animal] += 1
                tmp += o.nxt
        row = tmp
    return c[0]
