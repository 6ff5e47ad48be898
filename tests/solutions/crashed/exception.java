class Solution {
    int solution(int[] info, int[][] edges) {
        int nodes = info.length;
        System.out.println("nodes: " + nodes);
        return info[nodes];
    }
}
