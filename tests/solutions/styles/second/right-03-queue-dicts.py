def solution(info, edges):
    answer = 0
    nodes = [{'t': t, 'c': []} for t in info]
    for a, b in edges:
        nodes[a]['c'].append(b)

    que = [{'y': 1, 'n': 0, 'go': nodes[0]['c']}]
    while que:
        d = que.pop(0)
        if d['y'] > answer:
            answer = d['y']
        for g in d['go']:
            nd = {'y': d['y'], 'n': d['n'], 'go': [z for z in d['go'] + nodes[g]['c'] if z != g]}
            if nodes[g]['t']:
                nd['n'] += 1
            else:
                nd['y'] += 1
            if nd['n'] < nd['y']:
                que.append(nd)
    return answer
