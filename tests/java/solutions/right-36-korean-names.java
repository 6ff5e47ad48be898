package 코테;

public class 양과늑대 {
    private static int 최대;
    private static char[] 상태;

    public static void main(String[] args) {
        System.out.println(solution(new int[]{0, 0, 1, 0}, new int[][]{{0, 1}, {1, 2}, {2, 3}}));
    }

    private static void 탐색(int 양, int 늑대, int[] info, int[][] edges) {
        if (양 <= 늑대) return;
        최대 = Math.max(최대, 양);
        for (int[] 간선 : edges) {
            int 자식 = 간선[1];
            char c = 상태[자식];
            if (상태[간선[0]] != '.' || c == '.') continue;
            상태[자식] = '.';
            탐색(c == 'S' ? 양 + 1 : 양, c == 'W' ? 늑대 + 1 : 늑대, info, edges);
            상태[자식] = c;
        }
    }

    public static int solution(int[] info, int[][] edges) {
        String s = "";
        for (int x : info) s += x == 0 ? 'S' : 'W';
        상태 = s.toCharArray();
        상태[0] = '.';
        탐색(1, 0, info, edges);
        return 최대;
    }
}
