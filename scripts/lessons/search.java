import java.util.*;

class Solution {
    int[] info;
    List<List<Integer>> children = new ArrayList<>();
    int best = 0;

    public int solution(int[] info, int[][] edges) {
        this.info = info;
        for (int i = 0; i < info.length; i++) children.add(new ArrayList<>());
        for (int[] edge : edges) children.get(edge[0]).add(edge[1]);
        dfs(0, 0, 0, new TreeSet<>());
        return best;
    }

    void dfs(int node, int sheep, int wolves, Set<Integer> canGo) {
        sheep += 1 - info[node];
        wolves += info[node];
        if (wolves >= sheep)
            return;
        best = Math.max(best, sheep);
        canGo.addAll(children.get(node));
        for (int move : new ArrayList<>(canGo)) {
            Set<Integer> rest = new TreeSet<>(canGo);
            rest.remove(move);
            dfs(move, sheep, wolves, rest);
        }
    }
}
