package 프로그래머스.level3;

import java.util.*;

// Right, but with a package, a main, a helper class, static state and Korean names.
public class 양과_늑대 {
    static int answer = 0;
    static final Set<Integer> seen = new HashSet<>();

    public static void main(String[] args) {
        System.out.println(new 양과_늑대().solution(new int[] {0, 0, 0}, new int[][] {{0, 1}, {0, 2}}));
    }

    int solution(int[] info, int[][] edges) {
        Deque<무리> queue = new ArrayDeque<>(List.of(new 무리(1, 1, 0)));
        while (!queue.isEmpty()) {
            무리 flock = queue.poll();
            if (flock.wolf >= flock.sheep || !seen.add(flock.mask)) continue;
            answer = Math.max(answer, flock.sheep);
            for (int[] edge : edges) {
                if ((flock.mask >> edge[0] & 1) == 0 || (flock.mask >> edge[1] & 1) == 1) continue;
                queue.add(new 무리(flock.mask | 1 << edge[1], flock.sheep + 1 - info[edge[1]], flock.wolf + info[edge[1]]));
            }
        }
        System.out.println("정답: " + answer);
        return answer;
    }
}

class 무리 {
    final int mask, sheep, wolf;

    무리(int mask, int sheep, int wolf) {
        this.mask = mask;
        this.sheep = sheep;
        this.wolf = wolf;
    }
}
