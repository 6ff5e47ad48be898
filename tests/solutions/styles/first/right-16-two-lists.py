def get(arr, edges):
    tmp = []
    for e in edges:
        if e[0] in arr and e[1] not in arr:
            tmp.append(e[1])
    return tmp

def solution(info, edges):
    global M
    M = 0
    A, B = [0], []   # 양, 늑대

    def back():
        global M
        if len(A) <= len(B):
            return
        M = max(M, len(A))
        for k in get(A + B, edges):
            if info[k] == 0:
                A.append(k)
                back()
                A.pop()
            else:
                B.append(k)
                back()
                B.pop()

    back()
    return M
