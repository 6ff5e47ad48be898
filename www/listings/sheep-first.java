import java.util.*;

class Solution {
  int[] info;
  int[] parents;
  boolean[] useful;
  Set<Integer> seen;
  int best;

  public int solution(int[] info, int[][] edges) {
    this.info = info;
    parents = new int[info.length];
    for (int[] edge : edges) {
      int parent = edge[0], child = edge[1];
      parents[child] = parent;
    }
    useful = new boolean[info.length];
    for (int node = 0; node < info.length; node++) {
      int up = node;
      while (info[node] == 0 && !useful[up]) {
        useful[up] = true;
        up = parents[up];
      }
    }
    seen = new HashSet<>();
    best = 0;
    dfs(0, 1, 1, 0);
    return best;
  }

  void dfs(int node, int mask, int sheep, int wolf) {
    if (wolf >= sheep) return;
    if (!useful[node]) return;
    if (seen.contains(mask)) return;
    seen.add(mask);
    best = Math.max(best, sheep);
    List<Integer> wolves = new ArrayList<>();
    for (int child = 1; child < info.length; child++) {
      if ((mask & (1 << child)) != 0) continue;
      if ((mask & (1 << parents[child])) == 0) continue;
      if (info[child] == 0) {
        int grown = mask | (1 << child);
        dfs(child, grown, sheep + 1, wolf);
        return;
      }
      wolves.add(child);
    }
    for (int child : wolves) {
      int grown = mask | (1 << child);
      dfs(child, grown, sheep, wolf + 1);
    }
  }
}
