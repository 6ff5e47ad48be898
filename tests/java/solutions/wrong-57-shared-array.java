package level3;

public class Solution {
    int max;

    public int solution(int[] info, int[][] edges) {
        dfs(0, 0, 0, new boolean[info.length], info, edges);
        return max;
    }

    void dfs(int x, int s, int w, boolean[] chk, int[] info, int[][] edges) {
        boolean[] tmp = chk; // 복사
        if (info[x] == 0) s++;
        else w++;
        if (s <= w) return;
        tmp[x] = true;
        max = Math.max(max, s);
        for (int[] e : edges)
            if (tmp[e[0]] && !tmp[e[1]]) dfs(e[1], s, w, tmp, info, edges);
    }
}
