def solution(info, edges):
    mine = [0]
    x, y = 1, 0
    # 양이 있는 간선부터 보기
    edges.sort(key=lambda e: (e[0], info[e[1]]))
    for u, v in edges:
        if u not in mine:
            continue
        if info[v] == 0:
            x += 1
            mine.append(v)
        elif x > y + 1:
            y += 1
            mine.append(v)
    print(mine)
    return x
