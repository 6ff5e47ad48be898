#include <cstdio>
#include <vector>

int solution(const std::vector<int>& info, const std::vector<std::vector<int>>& edges) {
    int sheep = 0;
    for (int animal : info) sheep += 1 - animal;
    printf("양: %d\n", sheep);
    return sheep;
}
