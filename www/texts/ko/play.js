import { nth } from "./numbers.js";

/** @type {import("../index.js").Texts["play"]} */
export const play = {
  title: "직접 양치기가 되어 보세요",
  start: "방문한 노드와 이어진 노드를 골라서, 양을 최대한 많이 모아 보세요.",
  entered: (node, isWolf, { sheep, wolves }) =>
    `${node}번 ${isWolf ? "늑대가" : "양이"} 따라와요. 이제 양 ${sheep}마리, 늑대 ${wolves}마리예요.`,
  wentBack: (parent) => `방문한 길을 따라 ${parent}번 노드로 돌아갔어요.`,
  noRoom: "늑대가 한 마리만 더 늘어도 잡아먹혀요.",
  lost: (node, { sheep, wolves }) =>
    `${node}번 늑대가 따라와서 양 ${sheep}마리, 늑대 ${wolves}마리가 됐어요. 양은 항상 늑대보다 많아야 해요.`,
  walked: (node) => `${node}번 노드로 돌아왔어요. 방문한 노드는 얼마든지 안전하게 오갈 수 있어요.`,
  blocked: (node, via) => `${node}번 노드로 건너뛸 수는 없어요. 먼저 ${via}번 노드를 지나야 해요.`,
  undone: (node) => `${node}번 노드로 가기 전으로 되돌렸어요.`,
  hinted: (node, { best, proven, upperBound }) =>
    `${node}번 노드로 가 보세요. 여기서부터 잘 고르면 양을 ` +
    (proven
      ? `${best}마리까지 모을 수 있어요.`
      : `${best}마리 이상, ${upperBound}마리 이하로 모을 수 있어요.`),
  hintTooLate: (move) => `더 모으려면 ${nth(move)} 이동을 되돌려야 해요.`,

  flockLost: "양이 모두 잡아먹혔어요",
  won: (sheep) => `양 ${sheep}마리, 최고 점수예요`,
  score: (sheep, { best, proven, upperBound }) =>
    `양 ${sheep}마리를 모았어요. 정답은 ${proven ? `${best}마리` : `${best}마리 이상, ${upperBound}마리 이하`}예요.`,
  noMoreSheep: "안전하게 데려올 수 있는 양이 더는 없어요.",
  slip: ({ move, node, better, isFirst }, best) =>
    isFirst
      ? `${nth(move)} 이동에서 ${node}번 노드로 가면서 ${best}마리를 모을 수 없게 됐어요. ${better}번 노드로 갔다면 가능했어요.`
      : `${nth(move)} 이동(${node}번 노드) 뒤에는 이미 ${best}마리를 모을 수 없었어요.`,
  retry: (move) => `${nth(move)} 이동부터 다시`,
  showRoute: "최적 경로 보기",

  moves: "다음 후보",
  move: (node, isWolf) => `노드 ${node}, ${isWolf ? "늑대" : "양"}에게 가기`,
  route: "지나온 경로",
  undo: "되돌리기",
  hint: "힌트",
  restart: "처음부터",
  newPuzzle: "새 퍼즐",
  puzzleNote: "새 퍼즐은 가장 가까운 양부터 데려오면 정답을 놓치는 트리예요.",
  puzzleStart: "새 퍼즐이에요. 가까운 양부터 데려오면 정답을 놓치니, 몇 수 앞을 내다보세요.",
};
