package backtracking;

import java.util.*;

public class 프로그래머스_양과늑대 {
    static Stack<Integer> st = new Stack<>();
    static PriorityQueue<Integer> pq = new PriorityQueue<>(Collections.reverseOrder());

    public static void main(String[] args) {
        int[] info = new int[]{0, 0, 1};
        int[][] edges = new int[][]{{0, 1}, {1, 2},};
        System.out.print(solution(info, edges) + "\n");
    }

    static int solution(int[] info, int[][] edges) {
        st.clear();
        pq.clear();
        st.push(0);
        go(info, edges);
        return pq.peek();
    }

    static void go(int[] info, int[][] edges) {
        int w = 0;
        for (int x : st) w += info[x];
        if (w >= st.size() / 2.0) return;
        pq.add(st.size() - w);
        for (int[] e : edges) {
            if (st.contains(e[0]) && st.search(e[1]) == -1) {
                st.push(e[1]);
                go(info, edges);
                st.pop();
            }
        }
    }
}
