class Solution {
  boolean[] seen = new boolean[1 << 17];
  int best;

  public int solution(int[] info, int[][] edges) {
    dfs(info, edges, 1, 1, 0);
    return best;
  }

  void dfs(int[] info, int[][] edges, int mask, int sheep, int wolves) {
    if (sheep <= wolves || seen[mask]) return;
    seen[mask] = true;
    best = Math.max(best, sheep);
    for (int[] edge : edges) {
      int parent = edge[0], child = edge[1];
      if ((mask >> parent & 1) == 1 && (mask >> child & 1) == 0)
        dfs(info, edges, mask | 1 << child, sheep + 1 - info[child], wolves + info[child]);
    }
  }
}
