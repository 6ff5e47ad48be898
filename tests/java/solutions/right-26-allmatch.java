import java.util.*;
import java.util.stream.*;

class Solution {
    int ans = 0;
    List<List<Integer>> g;

    public int solution(int[] info, int[][] edges) {
        if (Arrays.stream(info).allMatch(x -> x == 0)) return info.length;
        g = IntStream.range(0, info.length).mapToObj(i -> new ArrayList<Integer>()).collect(Collectors.toList());
        for (int[] e : edges) g.get(e[0]).add(e[1]);
        int total = (int) Arrays.stream(info).filter(x -> x == 0).count();
        go(0, 1, 0, List.of(), info, total);
        return ans;
    }

    void go(int cur, int a, int b, List<Integer> arr, int[] info, int total) {
        if (a <= b || ans == total) return;
        ans = Math.max(ans, a);
        List<Integer> tmp = new ArrayList<>(arr);
        tmp.removeIf(x -> x == cur);
        g.get(cur).forEach(tmp::add);
        tmp.sort(Comparator.comparingInt(x -> info[x]));
        tmp.forEach(x -> go(x, a + 1 - info[x], b + info[x], tmp, info, total));
    }
}
