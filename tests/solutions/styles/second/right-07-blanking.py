def solution(info, edges):
    road = {}
    for a, b in edges:
        road.setdefault(a, []).append(b)
        road.setdefault(b, []).append(a)
    answer = 0

    def walk(me, frm, s, w):
        nonlocal answer
        answer = max(answer, s)
        for to in road[me]:
            if to == frm:
                continue
            keep = info[to]
            if keep is None:
                walk(to, me, s, w)
            elif s > w + keep:
                info[to] = None
                # 새로 주웠으면 왔던 길로 돌아가도 됨
                walk(to, -1, s + 1 - keep, w + keep)
                info[to] = keep

    info[0] = None
    walk(0, -1, 1, 0)
    return answer
