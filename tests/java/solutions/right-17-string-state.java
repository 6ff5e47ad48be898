package lv3;

import java.util.*;

public class 양과늑대 {
    static HashSet<String> set = new HashSet<>();
    static int answer;

    public static void main(String[] args) {
        int[] info = {0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0};
        int[][] edges = {{0, 1}, {0, 2}, {1, 3}, {1, 4}, {2, 5}, {2, 6}, {3, 7}, {4, 8}, {6, 9}, {9, 10}};
        System.out.println(new 양과늑대().solution(info, edges));
    }

    public int solution(int[] info, int[][] edges) {
        go("1" + "0".repeat(info.length - 1), info, edges);
        return answer;
    }

    static void go(String s, int[] info, int[][] edges) {
        if (set.contains(s)) return;
        set.add(s);
        int[] cnt = new int[2];
        int i = 0;
        for (char c : s.toCharArray()) cnt[info[i++]] += c - '0';
        if (cnt[0] <= cnt[1]) return;
        answer = Math.max(answer, cnt[0]);
        for (int[] e : edges) {
            if (s.charAt(e[0]) == '1' && s.charAt(e[1]) == '0') {
                StringBuilder sb = new StringBuilder(s);
                sb.setCharAt(e[1], '1');
                go(sb.toString(), info, edges);
            }
        }
    }
}
