def solution(info, edges):
    below = lambda v: tuple(c for p, c in edges if p == v)

    def gen(opts, life, got):
        yield got
        for i, v in enumerate(opts):
            rest = opts[:i] + opts[i + 1:] + below(v)
            if info[v] == 0:
                yield from gen(rest, life + 1, got + 1)
            elif life > 1:
                yield from gen(rest, life - 1, got)

    return max(gen((0,), 0, 0))
