import java.util.*;

class Solution {
    static ArrayList<Integer>[] list;
    static int answer = 0;

    public int solution(int[] info, int[][] edges) {
        list = new ArrayList[info.length];
        for (int i = 0; i < info.length; i++) list[i] = new ArrayList<>();
        for (int[] e : edges) list[e[0]].add(e[1]);
        dfs(0, 1, 0, info);
        return answer;
    }

    static void dfs(int x, int a, int b, int[] info) {
        if (b >= a) return;
        answer = Math.max(answer, a);
        for (int y : list[x]) {
            if (info[y] == 0) dfs(y, a + 1, b, info);
            else dfs(y, a, b + 1, info);
        }
    }
}
