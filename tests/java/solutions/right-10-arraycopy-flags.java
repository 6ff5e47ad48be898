package 프로그래머스.Lv3;

public class 양과늑대 {
    static final int SHEEP = 0, WOLF = 1;
    static boolean[][] map;
    static int N, answer;

    public static int solution(int[] info, int[][] edges) {
        N = info.length;
        map = new boolean[N][N];
        for (int i = 0; i < edges.length; i++) map[edges[i][0]][edges[i][1]] = true;
        dfs(0, 0, 0, new boolean[N], info);
        return answer;
    }

    /**
     * @param ok 다음에 갈 수 있는 노드
     */
    static void dfs(int cur, int a, int b, boolean[] ok, int[] info) {
        if (info[cur] == SHEEP) a += 1;
        if (info[cur] == WOLF) b += 1;
        if (a <= b) return;
        answer = Math.max(answer, a);
        boolean[] tmp = new boolean[N];
        System.arraycopy(ok, 0, tmp, 0, N);
        tmp[cur] = false;
        for (int i = 0; i < N; i++) tmp[i] |= map[cur][i];
        for (int i = 0; i < N; i++)
            if (tmp[i]) dfs(i, a, b, tmp, info);
    }
}
