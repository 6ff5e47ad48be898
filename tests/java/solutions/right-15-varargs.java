package programmers;

import java.util.Arrays;

public class P92343 {
    static int[] A;
    static int[][] E;

    static int max(int... xs) {
        int m = 0;
        for (int x : xs) if (x > m) m = x;
        return m;
    }

    static int go(int a, int b, int... can) {
        if (a > 0 && a <= b) return 0;
        int[] res = new int[can.length];
        for (int i = 0; i < can.length; i++) {
            int[] tmp = Arrays.copyOf(can, can.length + 2);
            int k = can.length;
            tmp[i] = tmp[--k];
            for (int[] e : E) if (e[0] == can[i]) tmp[k++] = e[1];
            res[i] = go(a + 1 - A[can[i]], b + A[can[i]], Arrays.copyOfRange(tmp, 0, k));
        }
        return max(a, max(res));
    }

    public static int solution(int[] info, int[][] edges) {
        A = info;
        E = edges;
        return go(0, 0, 0);
    }

    public static void main(String... args) {
        System.out.println("답: " + solution(new int[]{0, 0, 1}, new int[][]{{0, 1}, {0, 2}}));
    }
}
