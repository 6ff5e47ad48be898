package programmers.level3;

public class 양과늑대 {
    int[] gInfo;
    int[][] gEdges;
    int ans;

    public int solution(int[] info, int[][] edges) {
        this.gInfo = info;
        this.gEdges = edges;
        go(0, new boolean[info.length], 0, 0);
        return ans;
    }

    void go(int x, boolean[] chk, int s, int w) {
        chk[x] = true;
        if (gInfo[x] == 0) {
            ans = Math.max(ans, ++s);
        } else if (++w >= s) {
            return;
        }
        for (int[] e : gEdges) {
            if (chk[e[0]] && !chk[e[1]]) {
                go(e[1], chk.clone(), s, w);
            }
        }
    }
}
