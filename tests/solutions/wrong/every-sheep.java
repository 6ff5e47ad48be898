class Solution {
    public int solution(int[] info, int[][] edges) {
        int sheep = 0;
        for (int animal : info) sheep += 1 - animal;
        System.out.println("양: " + sheep);
        return sheep;
    }
}
