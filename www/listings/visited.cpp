#include <algorithm>
#include <vector>
using namespace std;

vector<int> info;
vector<vector<int>> adjList;
vector<bool> visited;
int maxSheep;

void dfs(int sheep, int wolf) {
  if (wolf >= sheep) return;
  for (size_t node = 0; node < info.size(); node++) {
    if (!visited[node]) continue;
    for (int child : adjList[node]) {
      if (visited[child]) continue;
      visited[child] = true;
      if (info[child] == 0) dfs(sheep + 1, wolf);
      else dfs(sheep, wolf + 1);
      visited[child] = false;
    }
  }
  maxSheep = max(maxSheep, sheep);
}

int solution(vector<int> info,
             vector<vector<int>> edges) {
  ::info = info;
  adjList.assign(info.size(), {});
  for (auto& edge : edges) {
    int parent = edge[0], child = edge[1];
    adjList[parent].push_back(child);
  }
  visited.assign(info.size(), false);
  visited[0] = true;
  maxSheep = 0;
  dfs(1, 0);
  return maxSheep;
}
