package solved;

import java.util.ArrayList;
import java.util.List;

public class 양과늑대 {
    public int solution(int[] info, int[][] edges) {
        return new Finder(info).connect(edges).run();
    }

    public static void main(String[] args) {
        int r = new 양과늑대().solution(new int[]{0, 0}, new int[][]{{0, 1}});
        assert r == 2 : "틀림";
    }
}

final class Finder {
    private final int[] info;
    private final List<Integer>[] g;

    Finder(int[] info) {
        if (info.length == 0) throw new IllegalArgumentException("빈 트리");
        this.info = info.clone();
        g = new List[info.length];
        for (int i = 0; i < g.length; i++) g[i] = new ArrayList<>(2);
    }

    Finder connect(int[][] edges) {
        for (int[] e : edges) g[e[0]].add(e[1]);
        return this;
    }

    int run() {
        return run(g[0], 1, 0);
    }

    private int run(List<Integer> arr, int a, int b) {
        int r = a;
        for (int i = 0; a > b && i < arr.size(); i++) {
            int x = arr.get(i);
            List<Integer> tmp = new ArrayList<>(arr.subList(0, i));
            tmp.addAll(arr.subList(i + 1, arr.size()));
            tmp.addAll(g[x]);
            r = Math.max(r, run(tmp, a + 1 - info[x], b + info[x]));
        }
        return r;
    }
}
