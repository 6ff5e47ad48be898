import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int answer = 0;
        for (int i = 0; i < info.length; i++) {
            for (int i = 0; i < edges.length; i++) answer++;
        }
        return answer;
    }
}
