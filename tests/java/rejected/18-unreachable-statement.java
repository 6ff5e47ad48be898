import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int answer = 1;
        return answer;
        System.out.println(answer);
    }
}
