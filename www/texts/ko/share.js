import { count } from "./numbers.js";

/** @type {import("../index.js").Texts["paste"]} */
export const paste = {
  button: "붙여넣기",
  title: "트리 붙여넣기",
  intro: "info와 edges만 들어 있으면 소스 코드, 입출력 표, 채점 결과, 링크 모두 괜찮아요.",
  tip: "화면 아무 곳에나 붙여 넣거나 파일을 끌어다 놓아도 돼요.",
  dropHint: "파일을 놓으면 트리를 읽어요",
  chooseFile: "파일 열기",
  clear: "지우기",
  bringBack: "입력하던 내용 되살리기",
  found: (trees, hasProblems) =>
    `${hasProblems ? "그 밖에 " : ""}트리 ${count(trees)}개를 찾았어요.${trees === 1 ? "" : " 하나를 골라 주세요."}`,
  open: "이 트리 열기",
  numbered: (number) => `트리 ${number}`,
  earlier: "이전 트리",
  later: "다음 트리",
  moreProblems: (problems) => `이 밖에도 ${count(problems)}곳이 더 있어요.`,
  opened: (nodes) => `노드 ${nodes}개짜리 트리를 열었어요.`,
};

/** @type {import("../index.js").Texts["share"]} */
export const share = {
  title: "공유",
  openWhole: "크게 보기",
  ownTreeKept: "링크의 트리를 열었어요. 내 트리는 그대로 있어요.",
  backToOwnTree: "내 트리로 돌아가기",
  notSaved: "이 브라우저에는 트리를 저장할 수 없어요. 남겨 두려면 북마크하거나 링크를 복사해 주세요.",
};
