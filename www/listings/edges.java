class Solution {
  int[] info;
  int[][] edges;
  boolean[] visited;
  int best;

  public int solution(int[] info, int[][] edges) {
    this.info = info;
    this.edges = edges;
    visited = new boolean[info.length];
    visited[0] = true;
    best = 0;
    dfs(1, 0);
    return best;
  }

  void dfs(int sheep, int wolf) {
    if (wolf >= sheep) return;
    best = Math.max(best, sheep);
    for (int[] edge : edges) {
      int parent = edge[0], child = edge[1];
      if (!visited[parent]) continue;
      if (visited[child]) continue;
      visited[child] = true;
      if (info[child] == 0) dfs(sheep + 1, wolf);
      else dfs(sheep, wolf + 1);
      visited[child] = false;
    }
  }
}
