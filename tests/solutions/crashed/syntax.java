class Solution {
    int solution(int[] info, int[][] edges) { return sheep; }
}
