// bitmask.js in C++. Reads trees as `n`, `info`, then the edges, and prints for each its answer and
// the median microseconds of one run.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstring>
#include <iostream>
#include <vector>

static uint32_t children[17], seen[(1 << 17 >> 6) + 1], sheepMask;

static int search(uint32_t mask, uint32_t enterable, int sheep, int slack) {
  int best = sheep;
  for (uint32_t moves = slack > 0 ? enterable : enterable & sheepMask; moves; moves &= moves - 1) {
    uint32_t bit = moves & -moves, next = mask | bit, flag = 1u << (next >> 1 & 31);
    if (seen[next >> 6] & flag) continue;
    seen[next >> 6] |= flag;
    int gain = (bit & sheepMask) != 0;
    uint32_t opened = (enterable ^ bit) | children[__builtin_ctz(bit)];
    best = std::max(best, search(next, opened, sheep + gain, slack + 2 * gain - 1));
  }
  return best;
}

static int solution(const std::vector<int>& info, const std::vector<std::vector<int>>& edges) {
  std::memset(children, 0, sizeof children);
  std::memset(seen, 0, ((1 << info.size() >> 6) + 1) * sizeof *seen);
  for (auto& edge : edges) children[edge[0]] |= 1u << edge[1];
  sheepMask = 0;
  for (size_t node = 0; node < info.size(); node++) sheepMask |= (1u - info[node]) << node;
  return search(1, children[0], 1, 0);
}

int main() {
  const int BATCHES = 21, RUNS = 200;
  for (int nodes; std::cin >> nodes;) {
    std::vector<int> info(nodes);
    std::vector<std::vector<int>> edges(nodes - 1, std::vector<int>(2));
    for (int& animal : info) std::cin >> animal;
    for (auto& edge : edges) std::cin >> edge[0] >> edge[1];
    volatile int answer = 0;
    std::vector<double> times;
    for (int batch = 0; batch < BATCHES; batch++) {
      auto start = std::chrono::steady_clock::now();
      for (int run = 0; run < RUNS; run++) answer = solution(info, edges);
      std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
      times.push_back(time.count() / RUNS);
    }
    std::sort(times.begin(), times.end());
    std::cout << answer << " " << times[BATCHES / 2] << "\n";
  }
}
