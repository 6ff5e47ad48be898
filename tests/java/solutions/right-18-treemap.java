import java.util.*;

class Solution {
    TreeMap<Integer, TreeSet<Integer>> t = new TreeMap<>();
    TreeSet<Integer> res = new TreeSet<>();

    public int solution(int[] info, int[][] edges) {
        for (int[] e : edges) t.computeIfAbsent(e[0], k -> new TreeSet<>()).add(e[1]);
        Set<Integer> got = new TreeSet<>();
        got.add(0);
        go(got, 1, info);
        return res.last();
    }

    void go(Set<Integer> got, int d, int[] info) {
        if (d == 0) return;
        res.add((got.size() + d) / 2);
        for (Map.Entry<Integer, TreeSet<Integer>> en : t.entrySet()) {
            if (!got.contains(en.getKey())) continue;
            for (int c : en.getValue()) {
                if (got.add(c)) {
                    go(got, info[c] == 0 ? d + 1 : d - 1, info);
                    got.remove(c);
                }
            }
        }
    }
}
