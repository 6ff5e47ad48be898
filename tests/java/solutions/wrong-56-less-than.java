import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        Queue<int[]> q = new ArrayDeque<>();
        Set<Integer> chk = new HashSet<>();
        q.add(new int[]{1, 1, 0});
        int answer = 0;
        while (!q.isEmpty()) {
            int[] t = q.poll();
            if (t[1] < t[2]) continue;
            answer = Math.max(answer, t[1]);
            for (int[] e : edges) {
                int m = t[0] | 1 << e[1];
                if ((t[0] & 1 << e[0]) != 0 && m != t[0] && chk.add(m))
                    q.add(new int[]{m, t[1] + 1 - info[e[1]], t[2] + info[e[1]]});
            }
        }
        return answer;
    }
}
