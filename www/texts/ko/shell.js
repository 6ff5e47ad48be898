import { count, short } from "./numbers.js";

/** @type {import("../index.js").Texts["shell"]} */
export const shell = {
  title: "양과 늑대",
  modesLabel: "모드",
  modes: { watch: "탐색 보기", play: "직접 풀기", compare: "풀이 비교", check: "내 코드 검사" },
  shortModes: { watch: "보기", play: "풀기", compare: "비교", check: "검사" },
  welcome: {
    title: "처음 오셨나요?",
    rule: "0번 노드에서 출발해 트리를 자유롭게 오가요. 만난 동물은 모두 따라오고, 늑대가 양만큼 많아지면 잡아먹혀요. 양을 최대 몇 마리 모을 수 있을까요?",
    tour: "차근차근 배우기",
    check: "내 풀이 검사하기",
    close: "소개 숨기기",
  },
  panels: "패널",
  tabs: { tree: "트리", search: "탐색 트리", code: "코드" },
  menu: "메뉴",
  trees: "트리 고르기",
  present: "발표",
  stage: {
    shows: "보여 줄 내용",
    acts: { search: "탐색", route: "최적 경로", play: "직접 풀기" },
    exit: "발표 끝내기",
  },
  help: "도움말",
  otherLanguage: "English",
  close: "닫기",
  dismiss: "알림 닫기",
  done: "완료",
  zoomIn: "확대",
  zoomOut: "축소",
  copied: "복사했어요.",
  copyRefused: "브라우저가 복사를 막았어요. 내용을 선택해서 직접 복사해 주세요.",
  loading: "불러오는 중…",
  loadFailed: "이 화면을 불러오지 못했어요. 인터넷 연결을 확인해 주세요.",
  reload: "새로 고침",
  coreFailed: (cause) =>
    `WebAssembly를 불러오지 못해서 탐색을 실행할 수 없어요. 새로 고침하거나 최신 브라우저로 열어 주세요. (${cause})`,
  count,
  short,
  total: (total, isComplete) => (isComplete ? count(total) : `${count(total)} 이상`),
};
