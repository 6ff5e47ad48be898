import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        boolean[] chk = new boolean[info.length()];
        return chk.length;
    }
}
