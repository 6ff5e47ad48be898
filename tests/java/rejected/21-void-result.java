import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int answer = dfs(1, 0);
        return answer;
    }

    void dfs(int a, int b) {
        if (a <= b) return;
    }
}
