package week12;

public class 양과늑대_92343 {
    class Node {
        int id, type;
        Node up;
        boolean done;

        Node(int id) {
            this.id = id;
            type = kinds[id];
        }

        boolean open() {
            return !done && up != null && up.done;
        }
    }

    private int[] kinds;
    private Node[] arr;
    private int best;

    public int solution(int[] info, int[][] edges) {
        kinds = info;
        arr = new Node[info.length];
        for (int i = 0; i < info.length; i++) arr[i] = new Node(i);
        for (int[] e : edges) arr[e[1]].up = arr[e[0]];
        arr[0].done = true;
        bt(1, 0);
        return best;
    }

    private void bt(int a, int b) {
        if (b >= a) return;
        best = a > best ? a : best;
        for (Node n : arr) {
            if (!n.open()) continue;
            n.done = true;
            bt(a + 1 - n.type, b + n.type);
            n.done = false;
        }
    }

    public static void main(String[] args) {
        양과늑대_92343 s = new 양과늑대_92343();
        System.out.println(s.solution(new int[]{0, 0}, new int[][]{{0, 1}}));
    }
}
