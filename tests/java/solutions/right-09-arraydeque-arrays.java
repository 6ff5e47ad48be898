import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int answer = 0;
        boolean[] chk = new boolean[(int) Math.pow(2, info.length)];
        Deque<int[]> dq = new ArrayDeque<>();
        dq.addLast(new int[]{1, 1, 0});
        while (!dq.isEmpty()) {
            int[] c = dq.pollFirst();
            answer = Math.max(answer, c[1]);
            for (int[] e : edges) {
                int nb = c[0] | (1 << e[1]);
                if ((c[0] & (1 << e[0])) == 0 || nb == c[0] || chk[nb]) continue;
                int s = c[1] + (info[e[1]] == 0 ? 1 : 0);
                int w = c[2] + (info[e[1]] == 1 ? 1 : 0);
                if (s > w) {
                    chk[nb] = true;
                    dq.addLast(new int[]{nb, s, w});
                }
            }
        }
        return answer;
    }
}
