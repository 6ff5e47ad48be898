class Solution {
    int solution(int[] info, int[][] edges) {
        while (true) System.out.println("양");
    }
}
