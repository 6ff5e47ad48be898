package 카카오;

import java.util.*;

public class 양과늑대 {
    public static void main(String[] args) {
        Solution sol = new Solution();
        System.out.println(sol.solution(new int[]{0, 0, 1}, new int[][]{{0, 2}, {0, 1}}));
    }

    static class Solution {
        int[] p;
        List<Integer> res = new ArrayList<>();

        public int solution(int[] info, int[][] edges) {
            p = new int[info.length];
            for (int[] e : edges) p[e[1]] = e[0];
            int[] chk = new int[info.length];
            chk[0] = 1;
            go(chk, info, 1, 0);
            return Collections.max(res);
        }

        void go(int[] chk, int[] info, int a, int b) {
            res.add(a);
            for (int i = 1; i < p.length; i++) {
                if (chk[i] == 1 || chk[p[i]] == 0 || a - b - info[i] == 0) continue;
                chk[i] = 1;
                go(chk, info, a + 1 - info[i], b + info[i]);
                chk[i] = 0;
            }
        }
    }
}
