#include <algorithm>
#include <vector>
using namespace std;

bool seen[1 << 17];
int best;

void dfs(vector<int>& info, vector<vector<int>>& edges, int mask, int sheep, int wolves) {
  if (sheep <= wolves || seen[mask]) return;
  seen[mask] = true;
  best = max(best, sheep);
  for (auto& edge : edges) {
    int parent = edge[0], child = edge[1];
    if (mask >> parent & 1 && !(mask >> child & 1))
      dfs(info, edges, mask | 1 << child, sheep + 1 - info[child], wolves + info[child]);
  }
}

int solution(vector<int> info, vector<vector<int>> edges) {
  dfs(info, edges, 1, 1, 0);
  return best;
}
