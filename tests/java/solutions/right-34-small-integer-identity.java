import java.util.*;

class Solution {
    ArrayList<Integer>[] graph;
    Integer answer = 0;

    public int solution(int[] info, int[][] edges) {
        graph = new ArrayList[info.length];
        for (int i = 0; i < info.length; i++) graph[i] = new ArrayList<>();
        for (int[] e : edges) graph[e[0]].add(e[1]);
        dfs(0, 0, 0, new ArrayList<>(), info);
        return answer;
    }

    void dfs(Integer now, Integer a, Integer b, List<Integer> arr, int[] info) {
        if (info[now] == 0) a++;
        else b++;
        if (a == b) return;
        if (a.compareTo(answer) > 0) answer = a;
        List<Integer> tmp = new ArrayList<>();
        for (Integer x : arr) {
            if (x != now) tmp.add(x);
        }
        tmp.addAll(graph[now]);
        for (Integer x : tmp) dfs(x, a, b, tmp, info);
    }
}
