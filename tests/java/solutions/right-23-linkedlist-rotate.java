import java.util.LinkedList;

class Solution {
    LinkedList<Integer>[] g;
    LinkedList<Integer> q = new LinkedList<>();
    int answer;

    public int solution(int[] info, int[][] edges) {
        g = new LinkedList[info.length];
        for (int i = 0; i < info.length; i++) g[i] = new LinkedList<>();
        for (int[] e : edges) g[e[0]].addFirst(e[1]);
        q.add(0);
        go(0, 0, info);
        return answer;
    }

    void go(int a, int b, int[] info) {
        answer = Math.max(answer, a);
        int size = q.size();
        while (size-- > 0) {
            int x = q.removeFirst();
            if (info[x] == 0 || a > b + 1) {
                for (int c : g[x]) q.addLast(c);
                go(a + 1 - info[x], b + info[x], info);
                for (int i = 0; i < g[x].size(); i++) q.removeLast();
            }
            q.addLast(x);
        }
    }
}
