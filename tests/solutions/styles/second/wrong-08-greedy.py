def solution(info, edges):
    ch = {i: set() for i in range(len(info))}
    for a, b in edges:
        ch[a].add(b)

    def dist(v):
        if info[v] == 0:
            return 0
        return 1 + min([dist(c) for c in ch[v]] + [99])

    def play(op, s, w):
        if not op:
            return s
        v = min(op, key=dist)
        if info[v] and w + 1 == s:
            return s
        return play(op - {v} | ch[v], s + 1 - info[v], w + info[v])

    return play(ch[0], 1, 0)
