package greedy;

import java.util.*;

public class 양과늑대 {
    static class Node implements Comparable<Node> {
        int type;
        List<Node> kids = new ArrayList<>();

        public int compareTo(Node o) {
            return type - o.type;
        }
    }

    public int solution(int[] info, int[][] edges) {
        Node[] arr = new Node[info.length];
        for (int i = 0; i < arr.length; i++) {
            arr[i] = new Node();
            arr[i].type = info[i];
        }
        for (int[] e : edges) arr[e[0]].kids.add(arr[e[1]]);
        Queue<Node> pq = new PriorityQueue<>();
        pq.offer(arr[0]);
        int s = 0, w = 0;
        while (!pq.isEmpty()) {
            Node n = pq.poll();
            if (n.type == 0) s++;
            else w++;
            if (w >= s) break;
            for (Node k : n.kids) pq.offer(k);
        }
        return s;
    }
}
