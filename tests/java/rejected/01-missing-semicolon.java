import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int answer = 0
        for (int x : info) answer += 1 - x;
        return answer;
    }
}
