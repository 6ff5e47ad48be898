package kakao.blind2022;

import java.util.Arrays;

public class PG_92343_양과늑대 {
    static int n, ans = 1;
    static int l[] = new int[20], r[] = new int[20], val[];
    static boolean[] vis = new boolean[1 << 17];

    public static void main(String[] args) {
        int[] info = {0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1};
        int[][] edges = {{0, 1}, {1, 2}, {1, 4}, {0, 8}, {8, 7}, {9, 10}, {9, 11}, {4, 3}, {6, 5}, {4, 6}, {8, 9}};
        System.out.println(solution(info, edges));
    }

    public static int solution(int[] info, int[][] edges) {
        n = info.length;
        val = info;
        Arrays.fill(l, -1);
        Arrays.fill(r, -1);
        for (int i = 0; i < n - 1; i++) {
            if (l[edges[i][0]] < 0) l[edges[i][0]] = edges[i][1];
            else r[edges[i][0]] = edges[i][1];
        }
        f(1);
        return ans;
    }

    static void f(int st) {
        if (vis[st]) return;
        vis[st] = true;
        int all = Integer.bitCount(st), w = 0;
        for (int i = 0; i < n; i++) w += (st >> i & 1) * val[i];
        if (2 * w >= all) return;
        ans = Math.max(ans, all - w);
        for (int i = 0; i < n; i++) {
            if ((st & (1 << i)) == 0) continue;
            if (l[i] != -1) f(st | 1 << l[i]);
            if (r[i] != -1) f(st | 1 << r[i]);
        }
    }
}
