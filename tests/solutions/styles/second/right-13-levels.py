def solution(info, edges):
    now = {'O' + 'X' * (len(info) - 1): 1}
    answer = 1
    for step in range(2, len(info) + 1):
        new = {}
        for s, c in now.items():
            for i, j in edges:
                if s[i] + s[j] == 'OX':
                    cc = c + (info[j] == 0)
                    if cc > step - cc:
                        new[s[:j] + 'O' + s[j + 1:]] = cc
                        answer = max(answer, cc)
        now = new
    return answer
