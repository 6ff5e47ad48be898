import java.util.*;

class Solution {
  int[] info;
  List<Integer>[] adjList;
  List<Integer> path;
  int maxSheep;

  public int solution(int[] info, int[][] edges) {
    this.info = info;
    adjList = new List[info.length];
    Arrays.setAll(adjList, i -> new ArrayList<>());
    for (int[] edge : edges) {
      int parent = edge[0], child = edge[1];
      adjList[parent].add(child);
    }
    path = new ArrayList<>(List.of(0));
    maxSheep = 0;
    dfs(1, 0);
    return maxSheep;
  }

  void dfs(int sheep, int wolf) {
    if (wolf >= sheep) return;
    for (int i = 0; i < path.size(); i++) {
      for (int child : adjList[path.get(i)]) {
        if (path.contains(child)) continue;
        path.add(child);
        if (info[child] == 0) dfs(sheep + 1, wolf);
        else dfs(sheep, wolf + 1);
        path.remove(path.size() - 1);
      }
    }
    maxSheep = Math.max(maxSheep, sheep);
  }
}
