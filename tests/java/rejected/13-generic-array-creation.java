import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        List<Integer>[] g = new ArrayList<Integer>[info.length];
        return g.length;
    }
}
