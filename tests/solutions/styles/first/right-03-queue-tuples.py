from collections import deque, defaultdict

def solution(info, edges):
    answer = 0
    dic = defaultdict(list)
    for a, b in edges:
        dic[a].append(b)

    q = deque([(0, 1, 0, set())])  # 현재 위치, 양, 늑대, 갈 수 있는 곳
    while q:
        now, a, b, can = q.popleft()
        answer = max(answer, a)
        can.update(dic[now])
        for nx in can:
            if info[nx]:
                if a != b + 1:
                    q.append((nx, a, b + 1, can - {nx}))
            else:
                q.append((nx, a + 1, b, can - {nx}))
    return answer


print(solution([0,0,1,1,1,0,1,0,1,0,1,1], [[0,1],[1,2],[1,4],[0,8],[8,7],[9,10],[9,11],[4,3],[6,5],[4,6],[8,9]]))
