class Node:
    def __init__(self, val):
        self.val = val
        self.left = None
        self.right = None

    def add(self, other):
        if self.left is None:
            self.left = other
        else:
            self.right = other


def search(node, bag, p, q):
    if node.val:
        q += 1
    else:
        p += 1
    if p == q:
        return 0
    bag = [b for b in bag if b is not node]
    if node.left:
        bag.append(node.left)
    if node.right:
        bag.append(node.right)
    out = p
    for b in bag:
        out = max(out, search(b, bag, p, q))
    return out


def solution(info, edges):
    ns = [Node(v) for v in info]
    for a, b in edges:
        ns[a].add(ns[b])
    return search(ns[0], [], 0, 0)
