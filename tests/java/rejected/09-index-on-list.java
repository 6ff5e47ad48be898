import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        List<Integer> next = new ArrayList<>();
        next.add(0);
        return info[next[0]];
    }
}
