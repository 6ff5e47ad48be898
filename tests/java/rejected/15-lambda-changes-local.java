import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        int sheep = 0;
        List<Integer> arr = List.of(0);
        arr.forEach(x -> {
            if (info[x] == 0) sheep++;
        });
        return sheep;
    }
}
