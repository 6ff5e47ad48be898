package ssafy.algo;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.StringTokenizer;

public class Main {
    static ArrayList<Integer>[] adj;
    static boolean[] sel;
    static int ans;

    public static void main(String[] args) throws NumberFormatException, IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        int[] info = new int[n];
        int[][] edges = new int[n - 1][];
        StringTokenizer st = new StringTokenizer(br.readLine(), " ");
        for (int i = 0; i < n; i++) info[i] = Integer.parseInt(st.nextToken());
        for (int i = 0; i < n - 1; i++) {
            st = new StringTokenizer(br.readLine());
            edges[i] = new int[]{Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken())};
        }
        System.out.println(solution(info, edges));
    }

    public static int solution(int[] info, int[][] edges) {
        adj = new ArrayList[info.length];
        sel = new boolean[info.length];
        for (int i = 0; i < info.length; i++) adj[i] = new ArrayList<>();
        for (int[] e : edges) adj[e[0]].add(e[1]);
        sel[0] = true;
        perm(1, 0, info);
        return ans;
    }

    private static void perm(int a, int b, int[] info) {
        if (a == b) return;
        ans = Math.max(ans, a);
        for (int i = 0; i < sel.length; i++) {
            if (!sel[i]) continue;
            for (int j : adj[i]) {
                if (sel[j]) continue;
                sel[j] = true;
                perm(a + 1 - info[j], b + info[j], info);
                sel[j] = false;
            }
        }
    }
}
