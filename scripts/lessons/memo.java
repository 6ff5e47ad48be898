import java.util.*;

class Solution {
    int[] info;
    int[][] edges;
    Set<Integer> seen = new HashSet<>();
    int best = 0;

    public int solution(int[] info, int[][] edges) {
        this.info = info;
        this.edges = edges;
        dfs(0, 0, 0, 1);
        return best;
    }

    void dfs(int node, int sheep, int wolves, int mask) {
        sheep += 1 - info[node];
        wolves += info[node];
        if (wolves >= sheep)
            return;
        int key = mask;
        if (seen.contains(key))
            return;
        seen.add(key);
        best = Math.max(best, sheep);
        for (int[] edge : edges) {
            int parent = edge[0], child = edge[1];
            if ((mask >> parent & 1) == 1 && (mask >> child & 1) == 0)
                dfs(child, sheep, wolves, mask | 1 << child);
        }
    }
}
