import java.util.*;

class Solution {
    Map<Integer, List<Integer>> m = new HashMap<>();

    public int solution(int[] info, int[][] edges) {
        for (int[] e : edges) m.computeIfAbsent(e[0], k -> new ArrayList<>()).add(e[1]);
        return go(m.get(0), 1, 0, info);
    }

    int go(List<Integer> arr, int a, int b, int[] info) {
        int r = a;
        for (Integer x : arr) {
            if (a <= b + info[x]) continue;
            List<Integer> tmp = new ArrayList<>(arr);
            tmp.remove(x);
            tmp.addAll(m.get(x));
            r = Math.max(r, go(tmp, a + 1 - info[x], b + info[x], info));
        }
        return r;
    }
}
