class Solution {
    static int answer = 1;

    public static int solution(int[] info, int[][] edges) {
        go(1, 1, 0, info, edges);
        return answer;
    }

    static void go(int m, int a, int b, int[] info, int[][] edges) {
        if (a == b) {
            answer = Math.max(answer, a);
            return;
        }
        for (int i = 0; i < edges.length; i++) {
            int p = edges[i][0], c = edges[i][1];
            if ((m >> p & 1) > (m >> c & 1)) go(m | 1 << c, a + 1 - info[c], b + info[c], info, edges);
        }
    }
}
