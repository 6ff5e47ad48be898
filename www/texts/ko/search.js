import { count, nth } from "./numbers.js";

/** @typedef {import("../../run/run.js").RunCall} Call */

/** @param {Call} call */
const heading = ({ call, node, name }) => `${nth(call)} 호출: ${node === null ? name : `${node}번 노드`}`;

/** @param {Call} call */
function facts({ kind, firstCall, calls, pruned, leave, node }) {
  const first = nth(firstCall ?? 0);
  if (kind === "wolves") return "가지치기: 늑대 수 ≥ 양의 수";
  if (kind === "no-sheep") return "가지치기: 이 아래에는 양이 없어요.";
  if (kind === "seen") return `가지치기: ${first} 호출에서 본 집합이에요.`;
  const below = `하위 호출 ${count(calls - 1)}번${leave === null ? " 이상" : ""}`;
  if (node === null && kind === "first") return below;
  const totals = `${below}, 가지치기 ${count(pruned)}번`;
  const set = kind === "repeat" ? `${first} 호출과 같은 집합` : "처음 보는 집합";
  return calls > 1 ? `${set} · ${totals}` : set;
}

/** @type {import("../index.js").Texts["search"]} */
export const search = {
  title: "탐색 트리",
  hint: "도형 하나가 호출 하나예요. 누르면 이동해요.",
  follow: "현재 호출 따라가기",
  firstVisit: "첫 방문으로",
  shortKinds: { wolves: "× 먹힘", "no-sheep": "× 양 없음", seen: "× 중복" },
  heading,
  facts,
  describe: (call) => `${heading(call)}. ${facts(call)}`,
  stub: (hidden, isAbove) => (isAbove ? `상위 호출 ${hidden}개` : `다른 이동 ${hidden}개`),
};

/** @type {import("../index.js").Texts["timeline"]} */
export const timeline = {
  title: "타임라인",
  first: "첫 방문",
  repeat: "중복",
  pruned: "가지치기",
  best: "★ 최댓값 갱신",
  hint: "탐색 전체예요. 끌어서 이동하고, 휠로 확대해요",
  range: (from, to) => (from === to ? `${count(from)}단계` : `${count(from)}~${count(to)}단계`),
  folded: (calls) => `공통 상위 호출 ${calls}개 접음`,
  pointer: (step, best) => `${count(step)}단계 · 최댓값 ${best}`,
  zoomIn: "타임라인 확대",
  zoomOut: "타임라인 축소",
  whole: "타임라인 전체 보기",
};
