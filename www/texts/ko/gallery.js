/** @type {import("../index.js").Texts["gallery"]} */
export const gallery = {
  random: "무작위 트리",
  nodes: "노드 수",
  wolfPercent: "늑대 비율(%)",
  make: "만들기",
  own: "내가 만든 트리",
  ownHint: "붙여 넣거나 편집한 트리는 직접 지울 때까지 이 브라우저에 남아요.",
  named: "예제 트리",
  unnamed: "내 트리",
  name: "이름 붙이기",
  delete: (name) => `${name} 삭제`,
  deleted: (name) => `삭제했어요: ${name}`,
  trees: {
    "example-1": {
      name: "입출력 예 1",
      teaches: "순서가 중요해요. 0 → 8은 잡아먹히지만 0 → 1 → 8은 안전해요.",
    },
    "example-2": { name: "입출력 예 2", teaches: "한쪽에서 모은 양 덕분에 다른 쪽 늑대를 지나갈 수 있어요." },
    worst: {
      name: "최악의 트리",
      teaches: "양만 17마리. 집합은 1,456개뿐인데 호출은 22억 번이에요.",
    },
    smallest: { name: "가장 작은 트리", teaches: "양 한 마리에 늑대 한 마리면 벌써 잡아먹혀요." },
    "one-wolf-too-many": {
      name: "늑대 한 마리 차이",
      teaches: "늑대 뒤의 양에게 닿기 전에 잡아먹혀요. 조건은 >가 아니라 ≥예요.",
    },
    "best-per-node": {
      name: "노드는 상태가 아니에요",
      teaches: "노드마다 최댓값 하나만 기억하면 틀려요. 상태는 방문한 집합이에요.",
    },
    "go-back-up": {
      name: "되돌아가기",
      teaches: "내려가기만 해서는 다 모을 수 없어서, 위로 되돌아가야 해요.",
    },
    "greedy-lookahead": {
      name: "한 칸 앞만 보면",
      teaches: "한 칸 앞만 보면 두 늑대가 똑같아 보이지만, 양은 한쪽에만 있어요.",
    },
    "greedy-stale": {
      name: "비용은 바뀌어요",
      teaches: "늑대 하나를 지나면 그 뒤의 양이 모두 가까워져서, 비용을 다시 세어야 해요.",
    },
  },
};
