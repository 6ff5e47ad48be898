import java.util.*;

class Solution {
    Set<Integer> got = new HashSet<>();

    public int solution(int[] info, int[][] edges) {
        got.add(0);
        return go(1, 0, info, edges);
    }

    int go(int a, int b, int[] info, int[][] edges) {
        if (a == b) return a;
        int r = a;
        for (int p : got) {
            for (int[] e : edges) {
                if (e[0] != p || got.contains(e[1])) continue;
                got.add(e[1]);
                r = Math.max(r, go(a + 1 - info[e[1]], b + info[e[1]], info, edges));
                got.remove(e[1]);
            }
        }
        return r;
    }
}
