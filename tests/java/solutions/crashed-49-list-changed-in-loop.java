package programmers;

import java.util.*;

public class 양과_늑대 {
    static ArrayList<Integer>[] t;
    static ArrayList<Integer> can = new ArrayList<>();
    static int res;

    public static int solution(int[] info, int[][] edges) {
        t = new ArrayList[info.length];
        for (int i = 0; i < t.length; i++) t[i] = new ArrayList<>();
        for (int[] e : edges) t[e[0]].add(e[1]);
        can.addAll(t[0]);
        go(1, 0, info);
        return res;
    }

    static void go(int a, int b, int[] info) {
        if (a <= b) return;
        res = Math.max(res, a);
        for (Integer x : can) {
            can.remove(x);
            can.addAll(t[x]);
            go(a + 1 - info[x], b + info[x], info);
            can.removeAll(t[x]);
            can.add(x);
        }
    }

    public static void main(String[] args) {
        System.out.println(solution(new int[]{0, 0}, new int[][]{{0, 1}}));
    }
}
