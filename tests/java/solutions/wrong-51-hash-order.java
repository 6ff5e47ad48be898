import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        Set<Integer> set = new HashSet<>(4);
        set.add(0);
        int a = 0, b = 0;
        while (!set.isEmpty()) {
            int pick = set.iterator().next();
            for (int x : set) {
                if (info[x] == 0) {
                    pick = x;
                    break;
                }
            }
            if (info[pick] == 0) a++;
            else if (++b >= a) break;
            set.remove(pick);
            for (int[] e : edges) if (e[0] == pick) set.add(e[1]);
        }
        return a;
    }
}
