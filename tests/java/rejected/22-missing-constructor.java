import java.util.*;

class Solution {
    public int solution(int[] info, int[][] edges) {
        Node root = new Node(0, info[0]);
        return root.num + 1;
    }

    static class Node {
        int num, type;
    }
}
