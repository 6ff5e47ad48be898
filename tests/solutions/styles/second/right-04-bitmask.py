def solution(info, edges):
    sub = [0] * 17
    for i, j in edges:
        sub[i] ^= 2 ** j
    cache = dict()

    def calc(z, c0, c1):
        if c0 == c1:
            return 0
        if z not in cache:
            t = c0
            for i in range(17):
                if (z >> i) % 2:
                    t = max(t, calc(z - 2 ** i + sub[i], c0 + (not info[i]), c1 + info[i]))
            cache[z] = t
        return cache[z]

    return calc(sub[0], 1, 0)
