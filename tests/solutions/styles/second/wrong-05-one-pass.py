big = 0

def solution(info, edges):
    N = len(info)
    M = [[False] * N for _ in range(N)]
    for a, b in edges:
        M[a][b] = M[b][a] = True
    V = [True] + [False] * (N - 1)

    def back(i, wolf, sheep):
        global big
        if sheep <= wolf:
            return
        big = max(big, sheep)
        for j in range(N):
            if M[i][j] and not V[j]:
                V[j] = True
                back(j, wolf + info[j], sheep + (not info[j]))
                V[j] = False

    back(0, 0, 1)
    return big

# 테스트 1, 2 둘 다 틀림.. 왜?
