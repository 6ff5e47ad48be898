#include <vector>
volatile int steps;
void walk(int node) { steps = node; walk(1 - node); }

int solution(std::vector<int> info, std::vector<std::vector<int>> edges) {
    walk(0);
    return steps;
}
