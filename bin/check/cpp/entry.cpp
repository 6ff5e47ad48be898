// Compiled right after the solution, so `solution` may take its vectors by value or by reference.
// `int` here is whatever the solution has defined it as; `signed` is the real one.
#include <vector>

extern "C" __attribute__((visibility("default"))) long long sheep_and_wolves_entry(const signed* tree_) {
    const signed* edge_ = tree_ + 1 + tree_[0];
    std::vector<int> info_(tree_ + 1, edge_);
    std::vector<std::vector<int>> edges_;
    for (; edges_.size() + 1 < info_.size(); edge_ += 2) edges_.emplace_back(edge_, edge_ + 2);
    return solution(info_, edges_);
}
