import java.util.*;

class Solution {
    int[] parents;
    Set<Integer> visited = new TreeSet<>();

    public int solution(int[] info, int[][] edges) {
        parents = new int[info.length];
        for (int[] edge : edges) parents[edge[1]] = edge[0];
        visited.add(0);
        int sheep = 1, wolf = 0;
        while (true) {
            List<Integer> way = null;
            for (int node = 0; node < info.length; node++) {
                if (info[node] == 1 || visited.contains(node)) continue;
                List<Integer> other = wayTo(node);
                if (way == null || other.size() < way.size()) way = other;
            }
            if (way == null) return sheep;
            wolf += way.size() - 1;
            if (wolf >= sheep) return sheep;
            sheep++;
            visited.addAll(way);
        }
    }

    List<Integer> wayTo(int node) {
        List<Integer> way = new ArrayList<>();
        for (; !visited.contains(node); node = parents[node]) way.add(0, node);
        return way;
    }
}
