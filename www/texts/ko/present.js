/** @type {typeof import("../en/present.js").present} */
export const present = {
  shows: "보여 줄 내용",
  acts: { search: "탐색", route: "최적 경로", play: "직접 풀기" },
  exit: "발표 끝내기",
};
