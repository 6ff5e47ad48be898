import { count, nth } from "./numbers.js";
import { withParticle } from "./particles.js";

/** Ends in "…마리가", for the caller to finish. @param {import("../../run/scene.js").Arrival} arrival */
function arrive({ node, isWolf, sheep, wolves, over }) {
  const back =
    over.length > 0
      ? `방문한 노드 ${over.slice(0, -1).join(" → ")} → ${withParticle(Number(over.at(-1)), "을/를")} 거쳐 `
      : "";
  return `${back}${node}번 ${isWolf ? "늑대를" : "양을"} 만나서 양 ${sheep}마리, 늑대 ${wolves}마리가`;
}

/** @type {import("../index.js").Texts["narration"]} */
export const narration = {
  start: "재생을 누르거나 점선 노드를 눌러서, 0번 노드의 양치기를 움직여 보세요.",
  preparing: "아직 탐색 전이고, solution 함수가 탐색을 준비하고 있어요.",
  uncounted: (node) => `양치기가 ${node}번 노드에 왔지만, 코드는 아직 이 노드의 동물을 세지 않았어요.`,
  inside: ({ node, sheep, wolves }) =>
    `${node}번 노드의 호출을 실행하는 중이고, 지금 양 ${sheep}마리, 늑대 ${wolves}마리예요.`,
  enter(arrival, { repeats, bestLags }) {
    if (repeats) return `${arrive(arrival)} 됐는데, ${nth(repeats)} 호출과 같은 집합을 또 탐색해요.`;
    if (bestLags) return `${arrive(arrival)} 됐지만, maxSheep은 호출이 끝날 때 갱신해서 아직 0이에요.`;
    return `${arrive(arrival)} 됐어요.`;
  },
  prune: {
    wolves: ({ node, sheep, wolves }) =>
      `${node}번 노드에서는 양 ${sheep}마리, 늑대 ${wolves}마리라 양이 잡아먹히므로 가지치기해요.`,
    "no-sheep": ({ node }) => `${node}번 노드와 그 아래에는 양이 한 마리도 없으니 가지치기해요.`,
    seen: ({ firstCall }) =>
      `${nth(firstCall ?? 0)} 호출에서 이미 본 집합이라 새로 나올 것이 없으니 가지치기해요.`,
  },
  best: ({ best }) => `양을 지금까지보다 많이 모아서, 최댓값을 ${withParticle(best, "으로/로")} 갱신해요.`,
  bestOnLeaving: ({ node, best }) =>
    `이 코드는 호출이 끝나기 직전에 비교하기 때문에, ${node}번 노드의 호출을 마치는 지금에야 maxSheep이 ${withParticle(best, "이/가")} 돼요.`,
  leave(node, caller, { wasPruned, hadMoves, skipped }) {
    const back = `${node}번 방문을 취소하고 ${caller}번 노드로 백트래킹해요.`;
    if (wasPruned) return `가지치기한 호출이 끝나서, ${back}`;
    if (skipped > 0) return `양은 먼저 데려가도 손해가 없어서 나머지 ${skipped}곳은 건너뛰고, ${back}`;
    return hadMoves ? `여기서 가 볼 곳은 다 가 봤으니, ${back}` : `더 갈 수 있는 노드가 없으니, ${back}`;
  },
  over: ({ calls, best }) => `호출 ${count(calls)}번 만에 탐색이 끝났고, 정답은 양 ${best}마리예요.`,
  cut: ({ calls }) => `트리가 너무 커서 기록은 호출 ${count(calls)}번에서 끊기지만, 실제 탐색은 더 이어져요.`,
  editing: (answer, calls) => `${answer} · 이 풀이의 호출 수: ${calls}`,
  routeStart: "최적 경로는 0번 노드에서 양 한 마리로 시작해요.",
  routeMove: (arrival) => `${arrive(arrival)} 됐어요.`,
  routeEnd: ({ best, proven, upperBound }) =>
    proven
      ? `이 경로로 양 ${best}마리를 모으고, 이보다 많이 모으는 경로는 없어요.`
      : `이 경로로 양 ${best}마리를 모으는데, 최적인지는 증명하지 못했지만 ${upperBound}마리를 넘을 수는 없어요.`,
};
