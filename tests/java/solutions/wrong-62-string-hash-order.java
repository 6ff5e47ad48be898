import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        Map<String, Integer> open = new HashMap<>();
        open.put("root", 0);
        int a = 0, b = 0;
        while (open.size() != 0) {
            String key = null;
            for (Map.Entry<String, Integer> en : open.entrySet()) {
                if (key == null || info[en.getValue()] < info[open.get(key)]) key = en.getKey();
            }
            int x = open.remove(key);
            if (info[x] == 1 && a - b == 1) break;
            a += 1 - info[x];
            b += info[x];
            for (int[] e : edges) if (e[0] == x) open.put(e[0] + "->" + e[1], e[1]);
        }
        return a;
    }
}
