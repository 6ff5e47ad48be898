public class Solution {
    static class Edge {
        int to;
        Edge link;

        Edge(int to, Edge link) {
            this.to = to;
            this.link = link;
        }
    }

    static Edge[] head;
    static int[] arr = new int[20];
    static int ans;

    static void swap(int i, int j) {
        int t = arr[i]; arr[i] = arr[j]; arr[j] = t;
    }

    static void go(int from, int to, int a, int b, int[] info) {
        if (a > ans) ans = a;
        for (int i = from; i < to; i++) {
            int x = arr[i];
            if (info[x] == 1 && b + 1 >= a) continue;
            swap(from, i);
            int k = to;
            for (Edge e = head[x]; e != null; e = e.link) arr[k++] = e.to;
            go(from + 1, k, a + 1 - info[x], b + info[x], info);
            swap(from, i);
        }
    }

    public static int solution(int[] info, int[][] edges) {
        head = new Edge[info.length];
        for (int i = 0; i < edges.length; i++) head[edges[i][0]] = new Edge(edges[i][1], head[edges[i][0]]);
        go(0, 1, 0, 0, info);
        return ans;
    }
}
