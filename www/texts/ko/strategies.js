export const strategies = {
  frontier: {
    name: "can_go 리스트 복사",
    idea: "호출마다 can_go와 used의 복사본을 따로 받아서, 되돌릴 것이 없어요.",
    change: "호출마다 리스트를 복사해요",
  },
  visited: {
    name: "visited 배열",
    idea: "모든 호출이 visited 배열 하나를 같이 쓰므로, 호출이 끝나면 표시를 되돌려요.",
    change: "배열 하나를 같이 쓰고 표시를 되돌려요",
  },
  path: {
    name: "path 리스트",
    idea: "모든 호출이 path 리스트 하나를 같이 쓰므로, 호출이 끝나면 노드를 다시 빼요.",
    change: "리스트 하나를 같이 쓰고 돌아올 때 노드를 빼요",
  },
  edges: {
    name: "간선 순회",
    idea: "호출마다 edges를 훑어서, 부모는 방문했고 자식은 아직인 간선을 찾아요.",
    change: "인접 리스트를 만들지 않고 edges를 훑어요",
  },
  memo: {
    name: "비트마스크 메모",
    idea: "방문한 노드를 mask의 비트로 나타내고, seen에 있는 집합은 가지치기해요.",
    change: "집합을 기억해 두고 같은 집합은 다시 탐색하지 않아요",
  },
  "sheep-first": {
    name: "양 먼저",
    idea: "갈 수 있는 양은 바로 데려오고, 늑대를 고를 때만 여러 가지로 나누어 탐색해요.",
    change: "메모에 더해, 갈 수 있는 양은 바로 데려오고 양이 없는 서브트리에서는 멈춰요",
  },
};
