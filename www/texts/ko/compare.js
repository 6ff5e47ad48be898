import { count, nth } from "./numbers.js";

/** @param {{ amount: number, isExact: boolean }} facts */
const times = ({ amount, isExact }) => `${count(amount)}번${isExact ? "" : " 이상"}`;

/** @type {typeof import("../en/compare.js").compare} */
export const compare = {
  title: "이 트리에서 풀이 비교하기",
  nodes: (nodes) => `노드 ${nodes}개`,
  intro: "풀이 이름이나 정답을 찾은 호출을 누르면 그 탐색을 볼 수 있어요.",
  cut: "너무 긴 탐색은 한도까지만 기록하고, 끊기는 곳도 풀이마다 달라요. ‘이상’이 붙은 수끼리는 크기를 비교할 수 없어요.",
  working: "기록하는 중…",
  columns: {
    strategy: "풀이",
    calls: "호출 (로그 눈금)",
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
  dependsOnOrder: "순서에 따라 달라요",
  answerAt: (call) => `${nth(call)} 호출에서 찾음`,
  plain: "메모 없음",
  sameCalls: "아래 네 풀이는 모든 방문 순서를 다 시도하므로 호출이 똑같아요",

  effects: {
    repeats: (facts) => `여기서는 이미 본 집합을 반복하는 호출이 ${times(facts)} 있어요`,
    noRepeats: () => "여기서는 반복되는 집합이 없어요",
    fewer: (facts) =>
      `‘${facts.other}’보다 호출이 ${times(facts)} 줄어` +
      (facts.factor >= 2 ? `서, ${count(facts.factor)}분의 1 이하가 돼요` : "요"),
    noFewer: ({ other }) => `여기서는 ‘${other}’보다 줄어드는 호출이 없어요`,
    unknown: () => "기록이 중간에 끊겨서 얼마나 줄어드는지는 알 수 없어요",
  },
  sentence: (change, effect) => `${change}. ${effect}.`,

  mine: {
    run: "이 트리에서 실행하기",
    write: "풀이를 붙여 넣으면 여기서 비교할 수 있어요",
    steps: (steps) => `실행은 모두 ${count(steps)}단계예요.`,
    flocks: "방문 상태에 도착할 때마다 호출 한 번으로 세고, 들어가기 전에 거른 이동은 세지 않아요.",
    functions: "방문 상태를 읽지 않아서 함수 호출만 셌어요.",
  },

  growth: {
    title: "호출 수는 얼마나 빨리 늘어날까요?",
    trees: { worst: "양만 있는 최악의 트리", shown: "지금 보는 트리" },
    nodes: "노드 수",
    axis: "호출 수, 로그 눈금",
    power: "비교용 2ⁿ",
    lastFactor: "직전 대비",
    point: (name, nodes, calls) => `${name}: 노드 ${nodes}개에서 호출 ${count(calls)}번`,
    plainCost: "메모가 없으면 O(2ⁿ)이 아니라 O(n!)이에요.",
    plainWhy: (calls) =>
      `같은 집합도 방문 순서마다 다시 호출하기 때문이에요. 1초에 100만 번씩 호출해도 양 17마리에 ${Math.round(calls / 6e7)}분이 걸려요.`,
    memoCost: "메모가 있으면 O(n · 2ⁿ)이에요.",
    memoWhy: (sets) =>
      `집합마다 한 번만 탐색하고, 그것도 루트와 이어진 집합만 나와요. 양 17마리라면 ${count(2 ** 17)}개 중 ${count(sets)}개뿐이에요.`,
    passes: "그런데 메모 없이도 왜 통과할까요?",
    passesWhy:
      "늑대가 있으면 대부분의 순서가 일찍 끝나고, 한 줄짜리 트리는 순서가 하나뿐이에요. 느려지는 건 가지가 많고 양도 많은 트리예요.",
  },
};
