package algo;

import java.util.LinkedList;
import java.util.Queue;

public class 양과늑대_실패 {
    public static int solution(int[] info, int[][] edges) {
        int[] cnt = new int[2];
        Queue<Integer> q = new LinkedList<>();
        q.add(0);
        while (!q.isEmpty()) {
            int x = q.poll();
            if (info[x] == 1 && cnt[0] <= cnt[1] + 1) continue;
            cnt[info[x]]++;
            for (int[] e : edges) {
                if (e[0] == x) q.add(e[1]);
            }
        }
        return cnt[0];
    }

    public static void main(String[] args) {
        System.out.println(solution(new int[]{0, 1, 0, 0}, new int[][]{{0, 1}, {0, 2}, {1, 3}}));
    }
}
