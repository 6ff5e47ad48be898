def f(li, info, d):
    w = sum(info[i] for i in li)
    s = len(li) - w
    if w >= s:
        return 0
    m = s
    for i in li:
        for j in d.get(i, []):
            if j not in li:
                m = max(m, f(li + [j], info, d))
    return m


def solution(info, edges):
    d = {}
    for a, b in edges:
        d.setdefault(a, []).append(b)
    # print(d)
    return f([0], info, d)


print(solution([0, 0, 1, 0], [[0, 1], [0, 2], [2, 3]]))
