package pgs;

import java.util.Arrays;
import java.util.Comparator;

public class Solution {
    static int[][] ch;
    static int max;

    public static int solution(int[] info, int[][] edges) {
        Arrays.sort(edges, new Comparator<int[]>() {
            @Override
            public int compare(int[] o1, int[] o2) {
                return o1[0] == o2[0] ? o1[1] - o2[1] : o1[0] - o2[0];
            }
        });
        ch = new int[info.length][2];
        for (int[] e : edges) ch[e[0]][ch[e[0]][0] == 0 ? 0 : 1] = e[1];
        go(0, 1, 0, 0, info);
        return max;
    }

    static void go(int x, int can, int a, int b, int[] info) {
        if ((a += info[x] ^ 1) <= (b += info[x])) return;
        if (max < a) max = a;
        can ^= 1 << x;
        for (int c : ch[x]) if (c != 0) can |= 1 << c;
        for (int i = 1; i < info.length; i++) if ((can & 1 << i) > 0) go(i, can, a, b, info);
    }

    public static void main(String[] args) {
        System.out.println(solution(new int[]{0, 1}, new int[][]{{0, 1}}) == 1);
    }
}
