import java.util.*;

class Solution {
    record St(int mask, int sheep, int wolf) {
        boolean has(int i) {
            return (mask & 1 << i) != 0;
        }
    }

    public int solution(int[] info, int[][] edges) {
        var st = new Stack<St>();
        var seen = new HashSet<St>();
        st.push(new St(1, 1, 0));
        var answer = 0;
        while (!st.empty()) {
            var cur = st.pop();
            answer = Math.max(answer, cur.sheep());
            for (var e : edges) {
                if (!cur.has(e[0]) || cur.has(e[1])) continue;
                var nx = switch (info[e[1]]) {
                    case 0 -> new St(cur.mask() | 1 << e[1], cur.sheep() + 1, cur.wolf());
                    default -> new St(cur.mask() | 1 << e[1], cur.sheep(), cur.wolf() + 1);
                };
                if (nx.sheep() > nx.wolf() && seen.add(nx)) st.push(nx);
            }
        }
        return answer;
    }
}
