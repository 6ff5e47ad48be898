import java.util.*;

class Solution {
    int[] info;

    class Flock {
        boolean[] v;
        int a = 1, b;

        Flock() {
            this(new boolean[info.length]);
            v[0] = true;
        }

        Flock(boolean[] v) {
            this.v = Arrays.copyOf(v, v.length);
        }

        Flock plus(int x) {
            Flock f = new Flock(v);
            f.v[x] = true;
            f.a = a + 1 - Solution.this.info[x];
            f.b = b + info[x];
            return f;
        }
    }

    public int solution(int[] info, int[][] edges) {
        this.info = info;
        ArrayDeque<Flock> st = new ArrayDeque<>();
        Set<String> memo = new HashSet<>();
        st.push(new Flock());
        int answer = 0;
        while (!st.isEmpty()) {
            Flock f = st.pop();
            if (f.a <= f.b || !memo.add(Arrays.toString(f.v))) continue;
            answer = Math.max(answer, f.a);
            for (int[] e : edges) if (f.v[e[0]] & !f.v[e[1]]) st.push(f.plus(e[1]));
        }
        return answer;
    }
}
