import java.util.*;

class Solution {
    static ArrayList<Integer>[] arr;
    static int[] Info;
    static int max = 0;

    public int solution(int[] info, int[][] edges) {
        Info = info;
        arr = new ArrayList[info.length];
        for (int[] e : edges) {
            if (arr[e[0]] == null) arr[e[0]] = new ArrayList<>();
            arr[e[0]].add(e[1]);
        }
        List<Integer> list = new ArrayList<>();
        list.add(0);
        dfs(0, 0, 0, list);
        return max;
    }

    private static void dfs(int idx, int a, int b, List<Integer> list) {
        if (Info[idx] == 0) a++;
        else b++;
        if (b >= a) return;
        max = Math.max(a, max);

        List<Integer> tmp = new ArrayList<>();
        tmp.addAll(list);
        tmp.remove(Integer.valueOf(idx)); // 현재 위치 제거
        if (arr[idx] != null) {
            for (int c : arr[idx]) tmp.add(c);
        }
        for (int n : tmp) dfs(n, a, b, tmp);
    }
}
