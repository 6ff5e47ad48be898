/** @type {import("../index.js").Texts["lessons"]} */
export const lessons = {
  title: "배우기",
  finished: "여기까지예요. 이제 직접 풀어 보거나, 내 코드를 검사해 보세요.",
  unknown: (id) => `"${id}" 주제는 없어요.`,
  broken: "틀린 풀이",
  fixed: "고친 풀이",
  about: "이 실수에 대해 배우기",
  nothingToAsk: "이 탐색에는 물어볼 이동이 없어요. 더 큰 트리로 해 보세요.",
};
