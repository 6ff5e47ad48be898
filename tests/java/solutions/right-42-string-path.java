class Solution {
    String[] kids;
    int answer = 0;

    public int solution(int[] info, int[][] edges) {
        kids = new String[info.length];
        java.util.Arrays.fill(kids, "");
        for (int[] e : edges) kids[e[0]] += e[1] + " ";
        go(" " + kids[0], 1, 0, info);
        return answer;
    }

    void go(String s, int a, int b, int[] info) {
        if (a <= b) return;
        answer = Math.max(answer, a);
        if (s.trim().isEmpty()) return;
        for (String t : s.trim().split(" ")) {
            int x = Integer.parseInt(t);
            go(s.replace(" " + t + " ", " ") + kids[x], a + 1 - info[x], b + info[x], info);
        }
    }
};
