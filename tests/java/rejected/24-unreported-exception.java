import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        check(info);
        return 1;
    }

    void check(int[] info) {
        if (info[0] != 0) throw new Exception("루트는 양");
    }
}
