#include <vector>
int solution(std::vector<int> info, std::vector<std::vector<int>> edges) { return sheep; }
