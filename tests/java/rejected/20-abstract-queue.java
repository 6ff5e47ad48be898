import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        Queue<int[]> q = new Queue<>();
        q.add(new int[]{0, 1, 0});
        return q.size();
    }
}
