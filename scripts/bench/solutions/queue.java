import java.util.*;

class Solution {
  record State(int sheep, int wolves, List<Integer> ahead) {}

  public int solution(int[] info, int[][] edges) {
    List<List<Integer>> children = new ArrayList<>();
    for (int node = 0; node < info.length; node++) children.add(new ArrayList<>());
    for (int[] edge : edges) children.get(edge[0]).add(edge[1]);
    Queue<State> waiting = new ArrayDeque<>();
    waiting.add(new State(1, 0, children.get(0)));
    int best = 0;
    while (!waiting.isEmpty()) {
      State state = waiting.poll();
      best = Math.max(best, state.sheep);
      for (Integer node : state.ahead) {
        if (state.sheep > state.wolves + info[node]) {
          List<Integer> rest = new ArrayList<>(state.ahead);
          rest.remove(node);
          rest.addAll(children.get(node));
          waiting.add(new State(state.sheep + 1 - info[node], state.wolves + info[node], rest));
        }
      }
    }
    return best;
  }
}
