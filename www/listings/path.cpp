#include <algorithm>
#include <vector>
using namespace std;

vector<int> info;
vector<vector<int>> adjList;
vector<int> path;
int maxSheep;

void dfs(int sheep, int wolf) {
  if (wolf >= sheep) return;
  for (size_t i = 0; i < path.size(); i++) {
    for (int child : adjList[path[i]]) {
      if (count(path.begin(), path.end(), child))
        continue;
      path.push_back(child);
      if (info[child] == 0) dfs(sheep + 1, wolf);
      else dfs(sheep, wolf + 1);
      path.pop_back();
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
  path = {0};
  maxSheep = 0;
  dfs(1, 0);
  return maxSheep;
}
