import java.util.ArrayList;
import java.util.List;

class Node {
    final boolean wolf;
    Node left, right;

    Node(int t) {
        wolf = t == 1;
    }

    void link(Node o) {
        if (left == null) left = o;
        else right = o;
    }
}

class Solution {
    public int solution(int[] info, int[][] edges) {
        Node[] t = new Node[info.length];
        for (int i = 0; i < t.length; ++i) t[i] = new Node(info[i]);
        for (int[] e : edges) t[e[0]].link(t[e[1]]);
        return go(t[0], new ArrayList<Node>(), 0, 0);
    }

    int go(Node cur, List<Node> before, int a, int b) {
        if (cur.wolf) b++; else a++;
        if (a == b) return 0;
        List<Node> tmp = new ArrayList<>(before);
        tmp.remove(cur);
        if (cur.left != null) tmp.add(cur.left);
        if (cur.right != null) tmp.add(cur.right);
        int ret = a;
        for (Node o : tmp) ret = Math.max(ret, go(o, tmp, a, b));
        return ret;
    }
}
