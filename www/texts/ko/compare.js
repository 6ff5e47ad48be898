import { count, nth } from "./numbers.js";

/** @param {{ amount: number, isExact: boolean }} facts */
const times = ({ amount, isExact }) => `${count(amount)}번${isExact ? "" : " 이상"}`;

/** @type {import("../index.js").Texts["compare"]} */
export const compare = {
  title: "이 트리에서 풀이 비교하기",
  nodes: (nodes) => `노드 ${nodes}개`,
  intro: "풀이 이름이나 정답을 찾은 호출을 누르면 그 탐색을 볼 수 있어요.",
  cut: "너무 긴 탐색은 한도까지만 기록하고, 끊기는 곳도 풀이마다 달라요. ‘이상’이 붙은 수끼리는 크기를 비교할 수 없어요.",
  working: "기록하는 중…",
  columns: {
    strategy: "풀이",
    calls: "호출",
    prunedWolves: "가지치기: 늑대 ≥ 양",
    prunedNoSheep: "가지치기: 아래에 양 없음",
    prunedSeen: "가지치기: 이미 본 집합",
    sets: "서로 다른 집합",
    repeats: "집합이 반복된 호출",
  },
  firstAnswer: "정답을 처음 찾은 호출",
  firstBestKnown: (best) => `${best}마리를 처음 찾은 호출`,
  call: nth,
  noneYet: "아직 없음",
  notReached: "찾지 못함",

  effects: {
    repeats: (facts) => `여기서는 이미 본 집합을 반복하는 호출이 ${times(facts)} 있어요`,
    noRepeats: () => "여기서는 반복되는 집합이 없어요",
    copies: (facts) => `복사 ${times(facts)}을 아끼지만, 호출 수는 그대로예요`,
    sameCalls: () => "코드는 짧아지지만, 호출 수는 그대로예요",
    fewer: (facts) =>
      `‘${facts.other}’보다 호출이 ${times(facts)} 줄어` +
      (facts.factor >= 2 ? `서, ${count(facts.factor)}분의 1 이하가 돼요` : "요"),
    noFewer: ({ other }) => `여기서는 ‘${other}’보다 줄어드는 호출이 없어요`,
    unknown: () => "기록이 중간에 끊겨서 얼마나 줄어드는지는 알 수 없어요",
  },
  sentence: (change, effect) => `${change}. ${effect}.`,

  barsTitle: "이 트리에서의 호출 수",
  growthTitle: "양만 있는 트리가 커질 때의 호출 수",
  logScale: "로그 눈금",
  nodesAxis: "노드 수",
  andOthers: (name, others) => `${name} 외 ${others}개`,
  point: (name, nodes, calls) => `${name}: 노드 ${nodes}개에서 호출 ${count(calls)}번`,
};
