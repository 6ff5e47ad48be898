class Solution {
    boolean[][] dp = new boolean[18][18];
    boolean[] v = new boolean[17];
    int ans;

    public int solution(int[] info, int[][] edges) {
        v[0] = true;
        go(1, 0, info, edges);
        return ans;
    }

    void go(int a, int b, int[] info, int[][] edges) {
        if (a <= b || dp[a][b]) return;
        dp[a][b] = true;
        ans = Math.max(ans, a);
        for (int[] e : edges) {
            if (v[e[0]] && !v[e[1]]) {
                v[e[1]] = true;
                go(a + 1 - info[e[1]], b + info[e[1]], info, edges);
                v[e[1]] = false;
            }
        }
    }
}
