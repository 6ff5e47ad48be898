package dfs;

import java.util.*;

public class 양과늑대 {
    List<Integer>[] g;
    int best;

    public int solution(int[] info, int[][] edges) {
        g = new ArrayList[info.length];
        for (int i = 0; i < g.length; i++) g[i] = new ArrayList<>();
        for (int[] e : edges) {
            g[e[0]].add(e[1]);
            g[e[1]].add(e[0]);
        }
        go(0, 0, 0, info);
        return best;
    }

    void go(int x, int a, int b, int[] info) {
        int t = info[x];
        if (t == 0) a++;
        if (t == 1) b++;
        if (a <= b) return;
        best = Math.max(best, a);
        info[x] = -1;
        for (int y : g[x]) go(y, a, b, info);
        info[x] = t;
    }
}
