import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int answer = 1;
        if (info.length > 17) anwser = 0;
        return answer;
    }
}
