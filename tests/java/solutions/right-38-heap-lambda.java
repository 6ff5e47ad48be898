import java.util.*;

class Solution {
    List<Integer>[] g;
    int[] info;

    public int solution(int[] info, int[][] edges) {
        this.info = info;
        g = new ArrayList[info.length];
        for (int i = 0; i < info.length; i++) g[i] = new ArrayList<>();
        for (int[] e : edges) g[e[0]].add(e[1]);
        PriorityQueue<Integer> pq = new PriorityQueue<>((x, y) -> info[x] - info[y]);
        pq.offer(0);
        return go(pq, 0, 0);
    }

    int go(PriorityQueue<Integer> pq, int a, int b) {
        // 양은 무조건 먼저 데려간다
        while (!pq.isEmpty() && info[pq.peek()] == 0) {
            a++;
            pq.addAll(g[pq.poll()]);
        }
        if (a - b < 2) return a;
        int r = a;
        for (int w : pq) {
            PriorityQueue<Integer> tmp = new PriorityQueue<>(pq);
            tmp.remove(w);
            tmp.addAll(g[w]);
            r = Math.max(r, go(tmp, a, b + 1));
        }
        return r;
    }
}
