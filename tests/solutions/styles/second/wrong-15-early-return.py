def solution(info, edges):
    def f(seen, u, d):
        for a, b in edges:
            if seen[a] and not seen[b]:
                if info[b] == 1 and u == d + 1:
                    continue
                s2 = seen.copy()
                s2[b] = True
                return max(u, f(s2, u + 1 - info[b], d + info[b]))
        return u

    return f([i == 0 for i in range(len(info))], 1, 0)
