import java.util.*;
import java.util.function.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        BiPredicate<Integer, Integer> has = (m, i) -> (m >> i & 1) == 1;
        IntUnaryOperator sheep = m -> {
            int c = 0;
            for (int i = 0; i < info.length; i++) if (has.test(m, i) && info[i] == 0) c++;
            return c;
        };
        int[] best = {0};
        List<Integer> arr = new ArrayList<>();
        Set<Integer> chk = new HashSet<>();
        Consumer<Integer> put = m -> {
            int s = sheep.applyAsInt(m);
            if (2 * s > Integer.bitCount(m) && chk.add(m)) {
                arr.add(m);
                best[0] = Math.max(best[0], s);
            }
        };
        put.accept(1);
        for (int i = 0; i < arr.size(); i++)
            for (int[] e : edges)
                if (has.test(arr.get(i), e[0])) put.accept(arr.get(i) | 1 << e[1]);
        return best[0];
    }
}
