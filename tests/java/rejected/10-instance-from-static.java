import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        dfs(1, 0);
        return max;
    }

    int max;
    
    static void dfs(int a, int b) {
        if (a > b) max = Math.max(max, a);
    }
}
