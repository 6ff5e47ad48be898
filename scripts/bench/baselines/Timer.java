import java.util.*;

/** Times the listing compiled beside it. Reads and prints as bitmask.cpp does. */
class Timer {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (in.hasNextInt()) {
      int[] info = new int[in.nextInt()];
      int[][] edges = new int[info.length - 1][];
      Arrays.setAll(info, node -> in.nextInt());
      Arrays.setAll(edges, edge -> new int[] {in.nextInt(), in.nextInt()});
      // The median leaves out the first run, which is spent partly in the interpreter.
      double[] times = new double[5];
      int answer = 0;
      for (int run = 0; run < times.length; run++) {
        long start = System.nanoTime();
        answer = new Solution().solution(info, edges);
        times[run] = (System.nanoTime() - start) / 1e3;
      }
      Arrays.sort(times);
      System.out.println(answer + " " + times[times.length / 2]);
    }
  }
}
