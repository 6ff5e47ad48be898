class Node:
    def __init__(self, w):
        self.w = w
        self.sub = []


class Tree:
    def __init__(self, info, edges):
        self.ns = list(map(Node, info))
        for i, j in edges:
            self.ns[i].sub.append(self.ns[j])
        self.x = 0
        self.y = 0
        self.hi = 0

    def visit(self, pool):
        for n in pool:
            self.x += 1 - n.w
            self.y += n.w
            if self.x > self.y:
                self.hi = max(self.hi, self.x)
                self.visit([m for m in pool if m != n] + n.sub)
            self.x -= 1 - n.w
            self.y -= n.w


def solution(info, edges):
    t = Tree(info, edges)
    t.visit(t.ns[:1])
    return t.hi
