#include <algorithm>
#include <deque>
#include <tuple>
#include <vector>
using namespace std;

int solution(vector<int> info, vector<vector<int>> edges) {
  vector<vector<int>> children(info.size());
  for (auto& edge : edges) children[edge[0]].push_back(edge[1]);
  deque<tuple<int, int, vector<int>>> waiting = {{1, 0, children[0]}};
  int best = 0;
  while (!waiting.empty()) {
    auto [sheep, wolves, ahead] = waiting.front();
    waiting.pop_front();
    best = max(best, sheep);
    for (int node : ahead) {
      if (sheep > wolves + info[node]) {
        vector<int> rest = ahead;
        rest.erase(find(rest.begin(), rest.end(), node));
        rest.insert(rest.end(), children[node].begin(), children[node].end());
        waiting.emplace_back(sheep + 1 - info[node], wolves + info[node], rest);
      }
    }
  }
  return best;
}
