import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        Queue<int> q = new LinkedList<>();
        q.add(0);
        return q.size();
    }
}
