import java.util.*;

class Solution {
    HashMap<Integer, ArrayList<Integer>> hm = new HashMap<>();
    int[] cnt = {0, 0};
    int mx;

    public int solution(int[] info, int[][] edges) {
        for (int[] e : edges) {
            hm.putIfAbsent(e[0], new ArrayList<>());
            hm.get(e[0]).add(e[1]);
        }
        go(0, new ArrayList<>(), info);
        return mx;
    }

    void go(int x, ArrayList<Integer> arr, int[] info) {
        cnt[info[x]]++;
        try {
            if (cnt[0] <= cnt[1]) return;
            mx = Integer.max(mx, cnt[0]);
            ArrayList<Integer> tmp = (ArrayList<Integer>) arr.clone();
            tmp.remove((Object) x);
            try {
                tmp.addAll(hm.get(x));
            } catch (NullPointerException e) {
                // 리프 노드
            }
            for (int y : tmp) go(y, tmp, info);
        } finally {
            cnt[info[x]]--;
        }
    }
}
