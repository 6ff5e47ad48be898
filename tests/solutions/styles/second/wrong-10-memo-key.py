def solution(info, edges):
    bag = [{0}]
    his = set()
    top = 1
    while bag:
        g = bag.pop()
        sh = frozenset(i for i in g if info[i] == 0)
        wf = len(g) - len(sh)
        if wf >= len(sh):
            continue
        if (sh, wf) in his:
            continue
        his.add((sh, wf))
        top = max(top, len(sh))
        for a, b in edges:
            if a in g and b not in g:
                bag.append(g | {b})
    return top
