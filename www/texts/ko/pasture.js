import { count, nth } from "./numbers.js";

/** @type {import("../index.js").Texts["pasture"]} */
export const pasture = {
  title: "트리",
  rules: ["양을 최대한 많이 모아요. 되돌아가도 돼요.", "만나면 다 따라오고, 늑대 ≥ 양이면 잡아먹혀요."],
  fit: "트리 전체 보기",
  showAnswer: "정답 보기",
  answer: ({ best, proven, upperBound }) =>
    proven ? `정답: 양 ${best}마리` : `정답: ${best}마리 이상, ${upperBound}마리 이하`,
  replay: "다시 보기",
  backToSearch: "탐색으로 돌아가기",
  sheep: (sheep) => `양 ${sheep}`,
  wolves: (wolves) => `늑대 ${wolves}`,
  canEnter: "다음 후보",
  best: "최댓값",
  copy: "info와 edges 복사",
  outsideContest: (nodes) => `노드 ${nodes}개: 문제의 제한은 2~17개`,
  breakpointsHint: "노드를 고르세요. 탐색이 그 노드에 들어갈 때마다 재생이 멈춰요.",
  clearBreakpoints: "모두 지우기",
  notEnterable: (node) => `${node}번 노드는 부모를 아직 방문하지 않아서 갈 수 없어요.`,
  notTried: (node) => `이 풀이는 양을 먼저 데려오기 때문에, 여기서는 ${node}번 노드로 가지 않아요.`,
  skipped: (call, skipped) =>
    `이 이동은 탐색의 ${nth(call)} 호출이라, 그 앞의 호출 ${count(skipped)}번을 건너뛰었어요.`,
  states: {
    current: "양치기가 있는 곳",
    visited: "방문함",
    enterable: "갈 수 있음",
    lost: "가지치기됨",
    closed: "이미 가지치기함",
    shut: "가지치기된 노드 아래",
    unvisited: "아직 갈 수 없음",
  },
  nodeLabel: ({ node, isWolf, parent, state, hasBreakpoint }) =>
    [
      `노드 ${node}`,
      isWolf ? "늑대" : "양",
      parent < 0 ? "루트" : `${parent}번의 자식`,
      state,
      hasBreakpoint && "중단점",
    ]
      .filter(Boolean)
      .join(", "),
};

/** @type {import("../index.js").Texts["editing"]} */
export const editing = {
  title: "트리 편집",
  start: "편집",
  hint: (node) => `${node}번 노드 편집 중. 다른 노드를 고르거나, 새 부모 위로 끌어 보세요.`,
  pickParent: (node) => `${node}번 노드의 새 부모를 고르세요.`,
  toWolf: "늑대로 바꾸기",
  toSheep: "양으로 바꾸기",
  actions: { add: "자식 추가", swap: "자식 맞바꾸기", move: "옮기기", delete: "삭제" },
  undo: "실행 취소",
  redo: "다시 실행",
  renumbered: "삭제했어요. 빈 번호가 없도록 뒤쪽 노드의 번호를 앞으로 당겼어요.",
  refusals: {
    WOLF_ROOT: () => "0번 노드는 양치기가 출발하는 곳이라 항상 양이어야 해요.",
    THREE_CHILDREN: ({ node }) => `${node}번 노드는 이미 자식이 둘이에요. 이진 트리에서는 둘까지만 돼요.`,
    TOO_MANY_NODES: ({ limit }) => `노드는 ${limit}개까지만 만들 수 있어요.`,
    NOTHING_TO_SWAP: () => "자식이 둘인 노드에서만 맞바꿀 수 있어요.",
    ROOT_STAYS: () => "0번 노드는 루트라서 옮기거나 삭제할 수 없어요.",
    OWN_SUBTREE: () => "노드를 자기 서브트리 안으로 옮길 수는 없어요.",
  },
};
