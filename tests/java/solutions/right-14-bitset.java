import java.util.BitSet;

class Solution {
    BitSet[] kids;
    int[] arr;

    int go(BitSet can, int a, int b) {
        int r = a;
        for (int i = can.nextSetBit(0); i >= 0; i = can.nextSetBit(i + 1)) {
            if (arr[i] == 1 && a - b == 1) continue;
            BitSet tmp = (BitSet) can.clone();
            tmp.clear(i);
            tmp.or(kids[i]);
            r = Math.max(r, go(tmp, a + 1 - arr[i], b + arr[i]));
        }
        return r;
    }

    public int solution(int[] info, int[][] edges) {
        arr = info;
        kids = new BitSet[info.length];
        for (int i = 0; i < info.length; i++) kids[i] = new BitSet(17);
        for (int[] e : edges) kids[e[0]].set(e[1]);
        return go(kids[0], 1, 0);
    }
}
