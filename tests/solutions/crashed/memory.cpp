#include <vector>
std::vector<std::vector<int>> queue;
int solution(std::vector<int> info, std::vector<std::vector<int>> edges) {
    while (true) queue.emplace_back(10000000);
}
