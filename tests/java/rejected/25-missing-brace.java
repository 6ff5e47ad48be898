import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int answer = 0;
        for (int x : info) {
            if (x == 0) {
                answer++;
        }
        return answer;
    }
}
