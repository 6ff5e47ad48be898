import copy


def solution(info, edges):
    N = len(info)
    adj = {i: [] for i in range(N)}
    for e in edges:
        adj[e[0]].append(e[1])
    first = [False] * N
    first[0] = True
    st = [[first, 1, 0]]
    result = 0
    while len(st) > 0:
        chk, c1, c2 = st.pop()
        if c2 >= c1:
            continue
        if result < c1:
            result = c1
        for i in range(N):
            if chk[i]:
                for j in adj[i]:
                    if chk[j] == False:
                        tmp = copy.copy(chk)
                        tmp[j] = True
                        st.append([tmp, c1 + 1 - info[j], c2 + info[j]])
    # print(result)
    return result
