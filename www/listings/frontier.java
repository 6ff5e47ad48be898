import java.util.*;

class Solution {
  int[] info;
  List<Integer>[] num2edges;
  int max_sheep;

  public int solution(int[] info, int[][] edges) {
    this.info = info;
    num2edges = new List[info.length];
    Arrays.setAll(num2edges, i -> new ArrayList<>());
    for (int[] edge : edges) {
      int parent = edge[0], child = edge[1];
      num2edges[parent].add(child);
    }
    max_sheep = 0;
    dfs(0, new boolean[info.length], 0, 0,
        new ArrayList<>());
    return max_sheep;
  }

  void dfs(int current_loc, boolean[] used, int nsheep,
      int nwolf, List<Integer> can_go) {
    if (used[current_loc]) return;
    used[current_loc] = true;
    if (info[current_loc] == 0) {
      nsheep++;
      max_sheep = Math.max(max_sheep, nsheep);
    } else {
      nwolf++;
    }
    if (nwolf >= nsheep) return;
    can_go.addAll(num2edges[current_loc]);
    for (int next_loc : can_go) {
      List<Integer> rest = new ArrayList<>(can_go);
      rest.remove(Integer.valueOf(next_loc));
      dfs(next_loc, used.clone(), nsheep, nwolf, rest);
    }
  }
}
