def solution(info, edges):
    answer = 0
    return answer

# 1차 시도 실패
# def dfs(x):
#     for y in graph[x]:
#         dfs(y)

def solution(info, edges):
    answer = 0
    st = [[1, 0, [1] + [0] * (len(info) - 1)]]
    while st:
        a, b, c = st.pop()
        if a <= b:
            continue
        answer = max(answer, a)
        for u, v in edges:
            if c[u] == 1 and c[v] == 0:
                d = c[:]
                d[v] = 1
                st.append([a + 1 - info[v], b + info[v], d])
    return answer

if __name__ == "__main__":
    print(solution([0, 1, 0], [[0, 1], [0, 2]]))  # 2
