import java.util.*;

class Solution {
  int[] info;
  List<Integer>[] adjList;
  boolean[] visited;
  int maxSheep;

  public int solution(int[] info, int[][] edges) {
    this.info = info;
    adjList = new List[info.length];
    Arrays.setAll(adjList, i -> new ArrayList<>());
    for (int[] edge : edges) {
      int parent = edge[0], child = edge[1];
      adjList[parent].add(child);
    }
    visited = new boolean[info.length];
    visited[0] = true;
    maxSheep = 0;
    dfs(1, 0);
    return maxSheep;
  }

  void dfs(int sheep, int wolf) {
    if (wolf >= sheep) return;
    for (int node = 0; node < info.length; node++) {
      if (!visited[node]) continue;
      for (int child : adjList[node]) {
        if (visited[child]) continue;
        visited[child] = true;
        if (info[child] == 0) dfs(sheep + 1, wolf);
        else dfs(sheep, wolf + 1);
        visited[child] = false;
      }
    }
    maxSheep = Math.max(maxSheep, sheep);
  }
}
