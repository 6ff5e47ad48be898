package algo.dfs;

import java.io.*;
import java.util.*;

public class 양과_늑대 {
    static List<Integer>[] adj;
    static boolean[][][] v;
    static int res;

    @SuppressWarnings("unchecked")
    public static int solution(int[] info, int[][] edges) {
        int N = info.length;
        adj = (List<Integer>[]) new List[N];
        for (int i = 0; i < N; i++) adj[i] = new LinkedList<Integer>();
        for (int[] e : edges) {
            adj[e[0]].add(e[1]);
            adj[e[1]].add(e[0]);
        }
        v = new boolean[N][N + 1][N + 1];
        res = 0;
        dfs(info, 0, 0, 0);
        return res;
    }

    static void dfs(int[] info, int p, int s, int w) {
        int tmp = info[p];
        switch (tmp) {
            case 0:
                s++;
                break;
            case 1:
                w++;
                break;
            default:
                break;
        }
        if (s <= w || v[p][s][w]) return;
        res = Math.max(res, s);
        v[p][s][w] = true;
        info[p] = 2;
        for (int nx : adj[p]) dfs(info, nx, s, w);
        info[p] = tmp;
        v[p][s][w] = false;
    }

    public static void main(String[] args) throws IOException {
        System.out.println(solution(new int[]{0, 1, 0}, new int[][]{{0, 1}, {0, 2}}));
    }
}
