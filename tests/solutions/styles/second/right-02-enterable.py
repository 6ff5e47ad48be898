from collections import defaultdict

T = defaultdict(list)
rst = []

def bt(info, todo, w, s):
    rst.append(s)
    for idx in range(len(todo)):
        n = todo[idx]
        if info[n] == 1 and s - w == 1:
            continue
        del todo[idx]
        todo.extend(T[n])
        bt(info, todo, w + info[n], s + abs(info[n] - 1))
        for _ in T[n]:
            todo.pop()
        todo.insert(idx, n)

def solution(info, edges):
    T.clear()
    rst.clear()
    for u, v in edges:
        T[u].append(v)
    bt(info, list(T[0]), 0, 1)
    rst.sort()
    return rst[-1]
