#include <iostream>
#include <vector>
int solution(std::vector<int> info, std::vector<std::vector<int>> edges) {
    std::cout << "nodes: " << info.size() << std::endl;
    return info.at(info.size());
}
