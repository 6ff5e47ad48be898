#include <algorithm>
#include <unordered_set>
#include <vector>
using namespace std;

vector<int> info;
vector<int> parents;
vector<bool> useful;
unordered_set<int> seen;
int best;

void dfs(int node, int mask, int sheep, int wolf) {
  if (wolf >= sheep) return;
  if (!useful[node]) return;
  if (seen.count(mask)) return;
  seen.insert(mask);
  best = max(best, sheep);
  vector<int> wolves = {};
  for (size_t child = 1; child < info.size(); child++) {
    if (mask & (1 << child)) continue;
    if (!(mask & (1 << parents[child]))) continue;
    if (info[child] == 0) {
      int grown = mask | (1 << child);
      dfs(child, grown, sheep + 1, wolf);
      return;
    }
    wolves.push_back(child);
  }
  for (int child : wolves) {
    int grown = mask | (1 << child);
    dfs(child, grown, sheep, wolf + 1);
  }
}

int solution(vector<int> info,
             vector<vector<int>> edges) {
  ::info = info;
  parents.assign(info.size(), 0);
  for (auto& edge : edges) {
    int parent = edge[0], child = edge[1];
    parents[child] = parent;
  }
  useful.assign(info.size(), false);
  for (size_t node = 0; node < info.size(); node++) {
    int up = node;
    while (info[node] == 0 && !useful[up]) {
      useful[up] = true;
      up = parents[up];
    }
  }
  seen.clear();
  best = 0;
  dfs(0, 1, 1, 0);
  return best;
}
