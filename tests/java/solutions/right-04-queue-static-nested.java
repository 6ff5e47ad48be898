import java.util.*;

class Solution {
    private static class Info {
        int node, sheep, wolf;
        HashSet<Integer> can;

        Info(int node, int sheep, int wolf, HashSet<Integer> can) {
            this.node = node;
            this.sheep = sheep;
            this.wolf = wolf;
            this.can = can;
        }
    }

    public int solution(int[] info, int[][] edges) {
        List<Integer>[] g = new ArrayList[info.length];
        for (int i = 0; i < g.length; i++) g[i] = new ArrayList<>();
        for (int[] edge : edges) g[edge[0]].add(edge[1]);

        int answer = 0;
        Queue<Info> q = new LinkedList<>();
        q.offer(new Info(0, 1, 0, new HashSet<>()));
        while (!q.isEmpty()) {
            Info now = q.poll();
            answer = Math.max(answer, now.sheep);
            now.can.addAll(g[now.node]);
            for (int next : now.can) {
                HashSet<Integer> set = new HashSet<>(now.can);
                set.remove(next);
                if (info[next] == 0) q.offer(new Info(next, now.sheep + 1, now.wolf, set));
                else if (now.sheep != now.wolf + 1) q.offer(new Info(next, now.sheep, now.wolf + 1, set));
            }
        }
        return answer;
    }
}
