package dp;

import java.util.HashMap;
import java.util.Map;

import static java.lang.Math.max;

public class Solution_양과늑대 {
    static Map<Long, Integer> dp;
    static long[] child;

    static int f(long can, int gap, int[] info) {
        Integer old = dp.get(can);
        if (old != null) return old;
        int r = 0;
        for (long m = can; m != 0L; m &= m - 1) {
            int i = Long.numberOfTrailingZeros(m);
            int g = gap + 1 - 2 * info[i];
            if (g > 0) r = max(r, 1 - info[i] + f((can & ~(1L << i)) | child[i], g, info));
        }
        dp.put(can, r);
        return r;
    }

    public static int solution(int[] info, int[][] edges) {
        dp = new HashMap<>();
        child = new long[info.length];
        for (int[] e : edges) child[e[0]] |= 1L << e[1];
        return f(1, 0, info);
    }
}
