package kakao2022;

import java.util.*;

public class Q5_양과늑대 {
    public class Item {
        int a, b;
        List<Integer> next = new ArrayList<>();
    }

    public int solution(int info[], int edges[][]) {
        List<Integer>[] g = new ArrayList[info.length];
        for (int i = 0; i < info.length; i++) g[i] = new ArrayList();
        for (int e[] : edges) g[e[0]].add(e[1]);
        Item first = new Item();
        Collections.addAll(first.next, 0);
        Deque<Item> q = new LinkedList<>();
        q.offerLast(first);
        int answer = -1;
        for (Item c; (c = q.pollFirst()) != null; ) {
            answer = Math.max(c.a, answer);
            for (int x : c.next) {
                Item n = new Item();
                n.a = c.a + Math.abs(info[x] - 1);
                n.b = c.b + info[x];
                if (!(n.a > n.b)) continue;
                n.next.addAll(c.next);
                n.next.remove((Integer) x);
                n.next.addAll(g[x]);
                q.offerLast(n);
            }
        }
        return answer;
    }
}
