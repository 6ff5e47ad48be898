def solution(info, edges):
    route = []
    cand = [0]

    def dive(v, s, w):
        route.append(v)
        s, w = (s, w + 1) if info[v] else (s + 1, w)
        if s <= w:
            return
        cand.append(s)
        for a, b in edges:
            if a in route and b not in route:
                dive(b, s, w)
        route.pop()

    dive(0, 0, 0)
    return max(cand)
