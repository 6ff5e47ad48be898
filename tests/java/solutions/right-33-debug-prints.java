package test;

import java.util.*;

public class 양과늑대2 {
    static final boolean DEBUG = true;
    static List<Integer>[] g = new ArrayList[17];
    static int best;

    static {
        for (int i = 0; i < 17; i++) g[i] = new ArrayList<>();
    }

    public static int solution(int[] info, int[][] edges) {
        for (List<Integer> l : g) l.clear();
        best = 0;
        for (int[] e : edges) g[e[0]].add(e[1]);
        if (DEBUG) System.out.println(Arrays.toString(g));
        go(g[0], 1, 0, info);
        return best;
    }

    static void go(List<Integer> arr, int a, int b, int[] info) {
        if (a <= b) return;
        if (a > best) {
            best = a;
            System.out.println(String.format("양 %d 늑대 %2d %s", a, b, arr));
        }
        for (Integer x : arr) {
            List<Integer> tmp = new ArrayList<>(arr);
            tmp.remove(x);
            tmp.addAll(g[x]);
            go(tmp, a + 1 - info[x], b + info[x], info);
        }
    }

    public static void main(String[] args) {
        solution(new int[]{0, 0}, new int[][]{{0, 1}});
    }
}
