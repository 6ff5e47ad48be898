import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int mask = 1, cnt = 0;
        for (int i = 0; i < info.length; i++) {
            if (mask & (1 << i) != 0) cnt++;
        }
        return cnt;
    }
}
