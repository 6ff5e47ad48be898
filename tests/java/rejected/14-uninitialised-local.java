import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int best;
        for (int x : info) {
            if (x == 0) best = 1;
        }
        return best;
    }
}
