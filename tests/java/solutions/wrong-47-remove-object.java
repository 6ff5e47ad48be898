package practice;

import java.util.*;

public class 양과늑대 {
    static int max;

    public static int solution(int[] info, int[][] edges) {
        List<Integer> path = new ArrayList<>();
        path.add(0);
        go(path, 1, 0, info, edges);
        return max;
    }

    static void go(List<Integer> path, int a, int b, int[] info, int[][] edges) {
        if (a <= b || a + b > info.length) return;
        max = Math.max(max, a);
        for (int[] e : edges) {
            if (path.contains(e[0]) && !path.contains(e[1])) {
                Integer last = path.size();
                path.add(e[1]);
                go(path, a + 1 - info[e[1]], b + info[e[1]], info, edges);
                path.remove(last);
            }
        }
    }
}
