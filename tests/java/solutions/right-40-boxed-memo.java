import java.util.*;

class Solution {
    Integer[][] dp;
    Vector<Integer>[] g;

    public int solution(int[] info, int[][] edges) {
        int n = info.length;
        dp = new Integer[n][];
        g = new Vector[n];
        for (int i = 0; i < n; i++) {
            dp[i] = new Integer[1 << n];
            g[i] = new Vector<>();
        }
        for (int[] e : edges) {
            g[e[0]].add(e[1]);
            g[e[1]].add(e[0]);
        }
        return go(0, 0b1, 1, 0, info);
    }

    int go(int x, int m, int a, int b, int[] info) {
        if (a <= b) return 0;
        if (Objects.nonNull(dp[x][m])) return dp[x][m];
        dp[x][m] = a;
        for (int y : g[x]) {
            boolean isNew = (m & (1 << y)) == 0;
            int r = isNew ? go(y, m | 1 << y, a + 1 - info[y], b + info[y], info) : go(y, m, a, b, info);
            dp[x][m] = Math.max(dp[x][m], r);
        }
        return dp[x][m];
    }
}
