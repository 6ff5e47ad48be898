import java.util.*;

class Solution {
    List<Integer>[] g;
    int ans;

    public int solution(int[] info, int[][] edges) {
        g = new ArrayList[info.length];
        for (int i = 0; i < info.length; i++) g[i] = new ArrayList<>();
        for (int[] e : edges) g[e[0]].add(e[1]);
        List<Integer> list = new ArrayList<>();
        list.add(0);
        dfs(0, 0, 0, list, info);
        return ans;
    }

    void dfs(int node, int a, int b, List<Integer> list, int[] info) {
        if (info[node] == 0) a++;
        else b++;
        if (a <= b) return;
        ans = Math.max(ans, a);
        List<Integer> tmp = new ArrayList<>(list);
        tmp.remove(node);
        tmp.addAll(g[node]);
        for (int n : tmp) dfs(n, a, b, tmp, info);
    }
}
