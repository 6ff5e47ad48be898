class Solution {
    // Walks between two nodes for ever.
    int walk(int node) { return walk(1 - node) + 1; }

    int solution(int[] info, int[][] edges) { return walk(0); }
}
