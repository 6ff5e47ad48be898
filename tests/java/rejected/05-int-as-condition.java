import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int wolf = 0;
        for (int i = 0; i < info.length; i++) {
            if (info[i]) wolf++;
        }
        return info.length - wolf;
    }
}
