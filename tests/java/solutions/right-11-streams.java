import java.util.*;
import java.util.stream.Collectors;

class Solution {
    private List<Integer>[] g;

    public int solution(int[] info, int[][] edges) {
        g = new List[info.length];
        Arrays.setAll(g, i -> new ArrayList<>());
        Arrays.stream(edges).forEach(e -> g[e[0]].add(e[1]));
        return go(info, g[0], 1, 0);
    }

    private int go(int[] info, List<Integer> arr, int a, int b) {
        if (a == b) return a;
        return arr.stream().mapToInt(x -> {
            List<Integer> tmp = arr.stream().filter(y -> !y.equals(x)).collect(Collectors.toList());
            tmp.addAll(g[x]);
            return go(info, tmp, a + 1 - info[x], b + info[x]);
        }).max().orElse(a);
    }
}
