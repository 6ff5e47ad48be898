class Solution {
    int solve(int[] info, int[][] edges) { return 1; }
}
