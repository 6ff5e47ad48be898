import collections

def solution(info, edges):
    n = len(info)
    nb = collections.defaultdict(set)
    for i, j in edges:
        nb[i].add(j)
        nb[j].add(i)
    z = tuple(i == 0 for i in range(n))
    Q = collections.deque([[0, 1, 0, z]])
    log = {(0, z)}
    cnts = []
    while len(Q) != 0:
        here, yang, neuk, z = Q.popleft()
        cnts.append(yang)
        for there in nb[here]:
            y2, n2, z2 = yang, neuk, list(z)
            if not z[there]:
                z2[there] = True
                if info[there]: n2 += 1
                else: y2 += 1
            z2 = tuple(z2)
            if n2 >= y2 or (there, z2) in log: continue
            log.add((there, z2))
            Q.append([there, y2, n2, z2])
    return max(cnts)
