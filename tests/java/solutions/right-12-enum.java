package com.study.kakao;

import java.util.ArrayList;
import java.util.List;

public class SheepAndWolf {
    enum Animal { SHEEP, WOLF }

    private final List<List<Integer>> tree = new ArrayList<>();
    private Animal[] animals;
    private int max;

    public int solution(int[] info, int[][] edges) {
        animals = new Animal[info.length];
        for (int i = 0; i < info.length; i++) {
            animals[i] = Animal.values()[info[i]];
            tree.add(new ArrayList<>());
        }
        for (final int[] edge : edges) tree.get(edge[0]).add(edge[1]);
        search(new ArrayList<>(List.of(0)));
        return max;
    }

    private void search(List<Integer> path) {
        int a = 0, b = 0;
        for (int p : path) {
            switch (animals[p]) {
                case SHEEP: a++; break;
                case WOLF: b++; break;
            }
        }
        if (a <= b) return;
        max = Math.max(max, a);
        for (int i = 0, size = path.size(); i < size; i++) {
            for (int c : tree.get(path.get(i))) {
                if (path.contains(c)) continue;
                path.add(c);
                search(path);
                path.remove(path.size() - 1);
            }
        }
    }
}
