package programmers.tree;

import java.util.*;

public class Solution92343 {
    private static class Node {
        private final int num;
        private final boolean sheep;
        private final List<Node> children = new ArrayList<>();

        private Node(int num, int type) {
            this.num = num;
            this.sheep = type == 0;
        }

        public boolean isSheep() { return sheep; }
        public List<Node> getChildren() { return children; }
    }

    private static int answer;

    public static int solution(int[] info, int[][] edges) {
        Map<Integer, Node> map = new HashMap<>();
        for (int i = 0; i < info.length; i++) map.put(i, new Node(i, info[i]));
        for (int[] e : edges) map.get(e[0]).getChildren().add(map.get(e[1]));
        dfs(map.get(0), new HashSet<>(), 0, 0);
        return answer;
    }

    private static void dfs(Node node, Set<Node> set, int a, int b) {
        if (node.isSheep()) answer = Math.max(answer, ++a);
        else if (a <= ++b) return;
        set.remove(node);
        set.addAll(node.children);
        for (Node n : set) dfs(n, new HashSet<>(set), a, b);
    }

    public static void main(String[] args) {
        System.out.println(Solution92343.solution(new int[]{0, 1}, new int[][]{{0, 1}}));
    }
}
