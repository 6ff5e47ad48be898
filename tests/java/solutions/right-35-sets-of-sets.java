package programmers.lv3.p92343;

import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        Map<Set<Integer>, Integer> cur = new HashMap<>();
        cur.put(Set.of(0), 1);
        int answer = 1;
        while (!cur.isEmpty()) {
            answer = Math.max(answer, Collections.max(cur.values()));
            Map<Set<Integer>, Integer> nxt = new LinkedHashMap<>();
            for (Set<Integer> key : cur.keySet()) {
                for (int[] e : edges) {
                    if (!key.contains(e[0]) || key.contains(e[1])) continue;
                    Set<Integer> tmp = new HashSet<>(key);
                    tmp.add(e[1]);
                    int s = cur.get(key) + 1 - info[e[1]];
                    if (s > tmp.size() - s) nxt.merge(tmp, s, Math::max);
                }
            }
            cur = nxt;
        }
        return answer;
    }
}
