import java.util.*;

class Solution {
    Map<Integer, List<Integer>> map = new HashMap<>();
    int answer = Integer.MIN_VALUE;

    public int solution(int[] info, int[][] edges) {
        for (int[] e : edges) {
            if (!map.containsKey(e[0])) map.put(e[0], new ArrayList<>());
            map.get(e[0]).add(e[1]);
        }
        go(info, new HashSet<>(map.get(0)), 1, 0);
        return answer;
    }

    public void go(int[] info, Set<Integer> set, int a, int b) {
        if (a <= b) return;
        if (answer < a) answer = a;
        for (Integer k : set) {
            Set<Integer> tmp = new HashSet<>(set);
            tmp.remove(k);
            tmp.addAll(map.getOrDefault(k, Collections.emptyList()));
            go(info, tmp, a + (info[k] ^ 1), b + info[k]);
        }
    }
}
