package bfs;

import java.util.*;

public class 양과늑대_BFS {
    static class Pair<A, B> {
        private final A first;
        private final B second;

        Pair(A first, B second) {
            this.first = first;
            this.second = second;
        }

        A getFirst() { return first; }
        B getSecond() { return second; }
    }

    public int solution(int[] info, int[][] edges) {
        Queue<Pair<List<Integer>, Integer>> q = new LinkedList<>();
        Set<List<Integer>> seen = new HashSet<>();
        q.add(new Pair<>(Collections.singletonList(0), 1));
        int answer = 0;
        while (q.peek() != null) {
            Pair<List<Integer>, Integer> p = q.poll();
            answer = Math.max(answer, p.getSecond());
            for (int[] e : edges) {
                if (p.getFirst().indexOf(e[0]) < 0 || p.getFirst().contains(e[1])) continue;
                List<Integer> tmp = new ArrayList<>(p.getFirst());
                tmp.add(e[1]);
                Collections.sort(tmp);
                int s = p.getSecond() + 1 - info[e[1]];
                if (s * 2 > tmp.size() && seen.add(tmp)) q.add(new Pair<>(tmp, s));
            }
        }
        return answer;
    }
}
