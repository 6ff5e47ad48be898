def solution(info, edges):
    par = {c: p for p, c in edges}
    s = {0}
    answer = 0

    def bt(hp):
        nonlocal answer
        answer = max(answer, (len(s) + hp) // 2)
        for i in range(1, len(info)):
            if i in s or par[i] not in s:
                continue
            k = -1 if info[i] else 1
            if hp + k == 0:  # 같아지면 안됨
                continue
            s.add(i)
            bt(hp + k)
            s.remove(i)

    bt(1)
    return answer
