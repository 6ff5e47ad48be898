import java.util.*;

class Solution {
    int answer;
    Set<String> seen = new HashSet<>();

    public int solution(int[] info, int[][] edges) {
        go(1, 1, 0, info, edges);
        return answer;
    }

    void go(Integer mask, int a, int b, int[] info, int[][] edges) {
        if (a <= b || a + b > info.length) return;
        if (!seen.add(mask + "/" + a + "/" + b)) return;
        answer = Math.max(answer, a);
        for (int[] e : edges) {
            if ((mask & 1 << e[0]) == 0) continue;
            Integer next = mask | 1 << e[1];
            if (next == mask) continue; // 이미 방문
            go(next, a + 1 - info[e[1]], b + info[e[1]], info, edges);
        }
    }
}
