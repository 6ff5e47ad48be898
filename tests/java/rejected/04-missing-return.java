import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        return dfs(1, 0);
    }

    int dfs(int a, int b) {
        if (a <= b) return 0;
        else if (a > b) return a;
    }
}
