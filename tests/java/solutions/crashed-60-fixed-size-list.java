import java.util.*;

class Solution {
    int ans;

    public int solution(int[] info, int[][] edges) {
        go(0, Arrays.asList(0), 0, 0, info, edges);
        return ans;
    }

    void go(int x, List<Integer> arr, int a, int b, int[] info, int[][] edges) {
        a += 1 - info[x];
        b += info[x];
        if (a <= b) return;
        ans = Math.max(ans, a);
        arr.remove(Integer.valueOf(x));
        for (int[] e : edges) if (e[0] == x) arr.add(e[1]);
        for (int y : arr) go(y, new ArrayList<>(arr), a, b, info, edges);
    }
}
