import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        List<Integer> next = new ArrayList<>();
        for (int[] e : edges) next.add(e[1]);
        return next.length;
    }
}
