import java.util.*;

abstract class Animal {
    protected List<Animal> next = new ArrayList<>();

    abstract int power();
}

class Sheep extends Animal {
    int power() { return 1; }
}

class Wolf extends Animal {
    int power() { return -1; }
}

class Solution {
    public int solution(int[] info, int[][] edges) {
        List<Animal> all = new ArrayList<>();
        for (int t : info) all.add(t == 0 ? new Sheep() : new Wolf());
        for (int[] e : edges) all.get(e[0]).next.add(all.get(e[1]));
        return go(all.subList(0, 1), 0);
    }

    int go(List<Animal> arr, int hp) {
        int r = 0;
        for (Animal x : arr) {
            if (hp + x.power() <= 0) continue;
            List<Animal> tmp = new LinkedList<>(x.next);
            for (Animal y : arr) if (y != x) tmp.add(y);
            r = Math.max(r, go(tmp, hp + x.power()) + (x instanceof Sheep ? 1 : 0));
        }
        return r;
    }
}
