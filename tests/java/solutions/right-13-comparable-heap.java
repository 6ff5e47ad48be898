import java.util.*;

public class Solution {
    static class State implements Comparable<State> {
        int bit, s, w;

        public State(int bit, int s, int w) {
            super();
            this.bit = bit;
            this.s = s;
            this.w = w;
        }

        @Override
        public int compareTo(State o) {
            if (this.s == o.s) return Integer.compare(this.w, o.w);
            return o.s - this.s;
        }

        @Override
        public String toString() {
            return "State [bit=" + Integer.toBinaryString(bit) + ", s=" + s + ", w=" + w + "]";
        }
    }

    public static int solution(int[] info, int[][] edges) {
        PriorityQueue<State> pq = new PriorityQueue<>();
        Set<Integer> seen = new HashSet<>();
        pq.add(new State(1, 1, 0));
        int ans = 0;
        while (pq.size() > 0) {
            State c = pq.remove();
//            System.out.println(c);
            if (c.s <= c.w || !seen.add(c.bit)) continue;
            ans = Math.max(ans, c.s);
            for (int[] e : edges)
                if ((c.bit >> e[0] & 1) == 1 && (c.bit >> e[1] & 1) == 0)
                    pq.add(new State(c.bit + (1 << e[1]), c.s + 1 - info[e[1]], c.w + info[e[1]]));
        }
        return ans;
    }

    public static void main(String[] args) {
        System.out.printf("%d%n", solution(new int[]{0, 1}, new int[][]{{0, 1}}));
    }
}
