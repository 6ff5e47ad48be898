import java.util.*;

class Solution {
  int[] info;
  int[] parents;
  Set<Integer> seen;
  int best;

  public int solution(int[] info, int[][] edges) {
    this.info = info;
    parents = new int[info.length];
    for (int[] edge : edges) {
      int parent = edge[0], child = edge[1];
      parents[child] = parent;
    }
    seen = new HashSet<>();
    best = 0;
    dfs(1, 1, 0);
    return best;
  }

  void dfs(int mask, int sheep, int wolf) {
    if (wolf >= sheep) return;
    if (seen.contains(mask)) return;
    seen.add(mask);
    best = Math.max(best, sheep);
    for (int child = 1; child < info.length; child++) {
      if ((mask & (1 << child)) != 0) continue;
      if ((mask & (1 << parents[child])) == 0) continue;
      int grown = mask | (1 << child);
      if (info[child] == 0) dfs(grown, sheep + 1, wolf);
      else dfs(grown, sheep, wolf + 1);
    }
  }
}
