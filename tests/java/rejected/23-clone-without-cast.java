import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        ArrayList<Integer> arr = new ArrayList<>();
        ArrayList<Integer> tmp = arr.clone();
        return tmp.size();
    }
}
