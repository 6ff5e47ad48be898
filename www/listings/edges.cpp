#include <algorithm>
#include <vector>
using namespace std;

vector<int> info;
vector<vector<int>> edges;
vector<bool> visited;
int best;

void dfs(int sheep, int wolf) {
  if (wolf >= sheep) return;
  best = max(best, sheep);
  for (auto& edge : edges) {
    int parent = edge[0], child = edge[1];
    if (!visited[parent]) continue;
    if (visited[child]) continue;
    visited[child] = true;
    if (info[child] == 0) dfs(sheep + 1, wolf);
    else dfs(sheep, wolf + 1);
    visited[child] = false;
  }
}

int solution(vector<int> info,
             vector<vector<int>> edges) {
  ::info = info;
  ::edges = edges;
  visited.assign(info.size(), false);
  visited[0] = true;
  best = 0;
  dfs(1, 0);
  return best;
}
