class Solution {
    public int solution(int[] info, int[][] edges) {
        List<Integer> list = new ArrayList<>();
        list.add(0);
        return list.size();
    }
}
