import java.util.*;

class Pos {
    int at, bit;

    Pos(int at, int bit) {
        this.at = at;
        this.bit = bit;
    }

    @Override
    public boolean equals(Object o) {
        if (this == o) return true;
        if (o == null || getClass() != o.getClass()) return false;
        Pos p = (Pos) o;
        return at == p.at && bit == p.bit;
    }

    @Override
    public int hashCode() {
        return Objects.hash(at, bit);
    }
}

class Solution {
    public int solution(int[] info, int[][] edges) {
        ArrayList<Integer> g[] = new ArrayList[info.length];
        int wolves = 0;
        for (int i = 0; i < info.length; i++) {
            g[i] = new ArrayList<Integer>();
            wolves |= info[i] << i;
        }
        for (int[] e : edges) {
            g[e[0]].add(e[1]);
            g[e[1]].add(e[0]);
        }
        Set<Pos> seen = new HashSet<>();
        Queue<Pos> q = new ArrayDeque<>();
        q.add(new Pos(0, 1));
        int ans = 0;
        do {
            Pos p = q.poll();
            int a = Integer.bitCount(p.bit & ~wolves), b = Integer.bitCount(p.bit & wolves);
            if (a <= b) continue;
            ans = Math.max(ans, a);
            for (int x : g[p.at]) {
                Pos n = new Pos(x, p.bit | 1 << x);
                if (seen.add(n)) q.add(n);
            }
        } while (!q.isEmpty());
        return ans;
    }
}
