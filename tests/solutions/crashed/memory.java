import java.util.*;
class Solution {
    int solution(int[] info, int[][] edges) {
        for (List<int[]> queue = new ArrayList<>(); ; ) queue.add(new int[10_000_000]);
    }
}
