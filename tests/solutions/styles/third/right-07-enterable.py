def solution(info, edges):
    ch = [set() for _ in info]
    for e in edges:
        ch[e[0]].add(e[1])

    def rec(pool, yang, neuk):
        r = [yang]
        for z in pool:
            rest = (pool - {z}) | ch[z]
            if info[z] == 0:
                r.append(rec(rest, yang + 1, neuk))
            elif yang - neuk > 1:
                r.append(rec(rest, yang, neuk + 1))
        return max(r)

    return rec(ch[0], 1, 0)
