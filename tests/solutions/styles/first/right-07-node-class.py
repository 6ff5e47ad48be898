class Node:
    def __init__(self, num, val):
        self.num = num
        self.val = val
        self.left = None
        self.right = None

    def add(self, o):
        if self.left is None:
            self.left = o
        else:
            self.right = o


def search(node, lst, y, n):
    y, n = y + (node.val ^ 1), n + node.val
    if y <= n:
        return -1
    lst = [k for k in lst if k is not node]
    if node.left:
        lst.append(node.left)
    if node.right:
        lst.append(node.right)
    m = y
    for k in lst:
        t = search(k, lst, y, n)
        if t > m:
            m = t
    return m


def solution(info, edges):
    nodes = [Node(i, x) for i, x in enumerate(info)]
    for p, c in edges:
        nodes[p].add(nodes[c])
    return search(nodes[0], [nodes[0]], 0, 0)
