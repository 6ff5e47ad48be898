class Node:
    def __init__(self, data):
        self.data = data
        self.l = None
        self.r = None


def order(node, a, b):
    if node is None:
        return a, b
    na = a + (1 if node.data == 0 else 0)
    nb = b + node.data
    if nb >= na:
        return a, b
    na, nb = order(node.l, na, nb)
    na, nb = order(node.r, na, nb)
    if na == a:  # 양을 못 얻었으면 안 간 걸로
        return a, b
    return na, nb


def solution(info, edges):
    t = [Node(i) for i in info]
    for x, y in edges:
        if t[x].l == None:
            t[x].l = t[y]
        else:
            t[x].r = t[y]
    return order(t[0], 0, 0)[0]
