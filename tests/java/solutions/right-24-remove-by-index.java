package programmers.kakao;

import java.util.*;

public class Lv3_양과늑대 {
    static ArrayList<ArrayList<Integer>> list = new ArrayList<ArrayList<Integer>>();
    static int result;

    static public int solution(int[] info, int[][] edges) {
        for (int i = 0; i < info.length; i++) list.add(new ArrayList<Integer>());
        for (int i = 0; i < edges.length; i++) list.get(edges[i][0]).add(edges[i][1]);
        dfs(new ArrayList<Integer>(Arrays.asList(0)), 0, 0, info);
        return result;
    }

    static void dfs(ArrayList<Integer> arr, int s, int w, int[] info) {
        if (s != 0 && s == w) return;
        result = Math.max(result, s);
        for (int i = 0; i < arr.size(); i++) {
            int x = arr.remove(i);
            arr.addAll(list.get(x));
            if (info[x] == 0) dfs(arr, s + 1, w, info);
            else dfs(arr, s, w + 1, info);
            arr.removeAll(list.get(x));
            arr.add(i, x);
        }
    }

    public static void main(String[] args) throws Exception {
        int[] a = {0, 1, 0};
        int[][] b = {{0, 1}, {1, 2}};
        System.out.println(Arrays.toString(a) + " " + Arrays.deepToString(b) + " -> " + solution(a, b));
    }
}
