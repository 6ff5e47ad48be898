def solution(info, edges):
    # TODO 늑대 조건 추가하기
    total = len(info) - sum(info)
    return total


if __name__ == '__main__':
    print(solution([0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0],
                   [[0, 1], [0, 2], [1, 3], [1, 4], [2, 5], [2, 6], [3, 7], [4, 8], [6, 9], [9, 10]]))
