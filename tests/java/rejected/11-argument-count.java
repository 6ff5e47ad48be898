import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        return dfs(0, 1, 0);
    }

    int dfs(int x, int a, int b, int[] info) {
        return a + 1 - info[x];
    }
}
