import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;

class Solution {
    private static Set<Integer>[] tree;

    public int solution(int[] info, int[][] edges) {
        tree = new HashSet[info.length];
        for (int i = 0; i < tree.length; i++) tree[i] = new HashSet<>();
        for (int[] edge : edges) tree[edge[0]].add(edge[1]);
        return get(tree[0], 1, 0, info);
    }

    private int get(Set<Integer> nodes, int sheep, int wolf, int[] info) {
        int m = sheep;
        Iterator<Integer> it = nodes.iterator();
        while (it.hasNext()) {
            int x = it.next();
            if (sheep <= wolf + info[x]) continue;
            Set<Integer> tmp = new HashSet<>(tree[x]);
            for (Iterator<Integer> j = nodes.iterator(); j.hasNext(); ) {
                Integer y = j.next();
                if (y.intValue() != x) tmp.add(y);
            }
            m = Math.max(m, get(tmp, sheep + 1 - info[x], wolf + info[x], info));
        }
        return m;
    }
}
