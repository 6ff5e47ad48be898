#include <algorithm>
#include <vector>
using namespace std;

vector<int> info;
vector<vector<int>> num2edges;
int max_sheep;

void dfs(int current_loc, vector<bool> used,
         int nsheep, int nwolf, vector<int> can_go) {
  if (used[current_loc]) return;
  used[current_loc] = true;
  if (info[current_loc] == 0) {
    nsheep++;
    max_sheep = max(max_sheep, nsheep);
  } else {
    nwolf++;
  }
  if (nwolf >= nsheep) return;
  can_go.insert(can_go.end(),
                num2edges[current_loc].begin(),
                num2edges[current_loc].end());
  for (int next_loc : can_go) {
    vector<int> rest = can_go;
    rest.erase(
        find(rest.begin(), rest.end(), next_loc));
    dfs(next_loc, used, nsheep, nwolf, rest);
  }
}

int solution(vector<int> info,
             vector<vector<int>> edges) {
  ::info = info;
  num2edges.assign(info.size(), {});
  for (auto& edge : edges) {
    int parent = edge[0], child = edge[1];
    num2edges[parent].push_back(child);
  }
  max_sheep = 0;
  dfs(0, vector<bool>(info.size()), 0, 0, {});
  return max_sheep;
}
