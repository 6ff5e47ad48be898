def solution(info, edges):
    c = {'s': 0, 'w': 0, 'm': 0}
    mark = [False] * len(info)

    def visit(x):
        k = 'w' if info[x] else 's'
        c[k] += 1
        if c['w'] >= c['s']:
            return
        c['m'] = max(c['m'], c['s'])
        mark[x] = True
        for a, b in edges:
            if mark[a] and not mark[b]:
                visit(b)
        mark[x] = False
        c[k] -= 1

    visit(0)
    return c['m']
