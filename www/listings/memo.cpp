#include <algorithm>
#include <unordered_set>
#include <vector>
using namespace std;

vector<int> info;
vector<int> parents;
unordered_set<int> seen;
int best;

void dfs(int mask, int sheep, int wolf) {
  if (wolf >= sheep) return;
  if (seen.count(mask)) return;
  seen.insert(mask);
  best = max(best, sheep);
  for (size_t child = 1; child < info.size(); child++) {
    if (mask & (1 << child)) continue;
    if (!(mask & (1 << parents[child]))) continue;
    int grown = mask | (1 << child);
    if (info[child] == 0) dfs(grown, sheep + 1, wolf);
    else dfs(grown, sheep, wolf + 1);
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
  seen.clear();
  best = 0;
  dfs(1, 1, 0);
  return best;
}
