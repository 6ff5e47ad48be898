import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int size = Math.pow(2, info.length);
        boolean[] chk = new boolean[size];
        return chk.length;
    }
}
