import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        for (int[] e : edges) {
            int child = e[1];
        }
        return info[child];
    }
}
