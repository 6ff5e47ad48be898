package study.week7;

public class 양과_늑대_DP {
    public static int solution(int[] info, int[][] edges) {
        final int n = info.length;
        byte[] gap = new byte[1 << n];
        gap[1] = 1;
        int ans = 1;
        outer:
        for (int m = 1; m < (1 << n); m += 2) {
            if (gap[m] <= 0) continue outer;
            ans = Math.max(ans, (Integer.bitCount(m) + gap[m]) >> 1);
            for (int[] e : edges) {
                if ((m >>> e[0]) % 2 == 1 && (m >>> e[1]) % 2 == 0)
                    gap[m ^ (1 << e[1])] = (byte) (gap[m] + (info[e[1]] == 0 ? 1 : -1));
            }
        }
        return ans;
    }

    public static void main(String[] args) {
        long t = System.currentTimeMillis();
        System.out.println(solution(new int[]{0, 0, 0}, new int[][]{{0, 1}, {1, 2}}));
        System.out.println((System.currentTimeMillis() - t) + "ms");
    }
}
