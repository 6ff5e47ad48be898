#include <vector>
int solve(std::vector<int> info, std::vector<std::vector<int>> edges) { return 1; }
