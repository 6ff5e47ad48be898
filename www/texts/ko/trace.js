import { set } from "../node-set.js";
import { count } from "./numbers.js";

const MOST_NAMES = 3;
const MOST_NODES = 17;

/** @param {{ sheep: number, wolves: number }} animals */
const tally = ({ sheep, wolves }) => `양 ${sheep}마리, 늑대 ${wolves}마리`;

/** @type {Record<string, string>} */
const WAYS = {
  flags: "방문 표시",
  members: "노드 목록",
  mask: "비트마스크",
  "reversed-mask": "뒤집힌 비트마스크",
  changed: "값이 바뀐 칸",
  stack: "호출 스택을 따라",
  node: "노드 하나",
  history: "지금까지 거친 값",
};

/** @type {Record<string, string>} */
const MEANINGS = { enterable: "다음 후보", remaining: "남은 노드", targets: "가는 길 포함" };

/** @type {typeof import("../en/trace.js").trace} */
export const trace = {
  narration: {
    line: (line) => `이제 ${line}행을 실행해요.`,
    call: (name) => `\`${name}\` 함수를 호출해요.`,
    returns: (name, value) => `\`${name}\` 호출이 끝나요.${value === undefined ? "" : ` 반환값: ${value}`}`,
    thrown: (name, error) => `\`${name}\` 호출이 오류로 끝나요: ${error}`,
    changed(names) {
      const shown = names.slice(0, MOST_NAMES).map((name) => `\`${name}\``);
      return `${shown.join(", ")} ${names.length > MOST_NAMES ? `등 ${names.length}개의 ` : ""}값이 바뀌었어요.`;
    },
    joins: (arrival) =>
      `${arrival.node}번 ${arrival.isWolf ? "늑대가" : "양이"} 따라와서 ${tally(arrival)}가 됐어요.`,
    leaves: (node) => `${node}번 노드가 방문한 노드에서 빠졌어요.`,
    flockIs: (flock, animals) =>
      `지금은 ${flock.length > MOST_NODES ? "" : `${set(flock)}까지 방문해서 `}${tally(animals)}예요.`,
    lost: "양이 잡아먹히는 상태예요.",
  },
  ending: {
    right: (got) => `반환값 ${got}, 이 트리에서는 정답이에요.`,
    wrong: (got, best) => `반환값은 ${got}, 정답은 양 ${best}마리예요.`,
    returned: (got) => `반환값: ${got}`,
    crashed: (error) => (error ? `오류로 멈춰요: ${error}` : "값을 반환하지 못하고 멈춰요."),
    cut: (steps) => `기록은 ${count(steps)}단계에서 끊겨요. 그때도 코드는 실행 중이었어요.`,
  },
  notices: {
    notEntered: (node) => `여기서 ${node}번 노드로 가는 이동은 이 실행에 없어요.`,
    noFlock: "방문한 노드를 그리지 않는 동안에는 노드를 눌러 이동할 수 없어요.",
    pastTheCut: "기록된 범위에는 없어요. 코드가 끝나기 전에 기록이 끊겼어요.",
    noBreakpoints: "먼저 중단점을 걸어 주세요. 노드에 걸거나, 줄 번호를 누르면 돼요.",
    most: "지금까지 최대",
  },
  waiting: {
    asks: (language) =>
      `이 링크에는 ${language} 코드가 들어 있어요. 버튼을 누르기 전에는 실행하지 않으니 먼저 읽어 보세요.`,
    run: "이 코드 실행",
    downloading: (language, percent) => `${language} 내려받는 중: ${percent}%`,
    running: "이 트리에서 코드를 실행하는 중…",
    neverStarted: (line, message) =>
      `\`solution\`을 호출하기 전에 ${line ? `${line}행에서 ` : ""}멈춰요${message ? `: ${message}` : "."}`,
    noSolution: "이 코드에는 호출할 `solution`이 없어요.",
    unsupported: (what) => `여기서 지원하지 않는 기능을 써서 실행할 수 없어요: ${what}`,
    notRunHere: "이 언어의 코드는 여기서 실행할 수 없어요.",
    noTrace: "시간이나 메모리가 모자라서, 다시 볼 기록이 남지 않았어요.",
    failed: (reason) => `코드를 실행하지 못했어요: ${reason}`,
    retry: "다시 시도",
    damaged: "링크에 든 코드가 손상됐어요. 링크가 중간에 잘렸을 수 있으니 다시 받아 주세요.",
    tooLarge: (limit) => `링크에 든 코드가 ${limit} KB를 넘어서 열지 않았어요.`,
  },
  panel: {
    linked: "링크로 받은 코드",
    toFault: "틀린 곳 보기",
    toEnd: "끝으로 가기",
    globals: "전역 변수",
    printed: "출력",
    asOfLine: "변수는 ▶ 줄을 실행하기 직전의 값이에요.",
    showAll: (name) => `${name} 모두 보기`,
    showLess: (name) => `${name} 줄여 보기`,
    breakpoint: (line) => `${count(line)}행에 중단점 걸기 (줄 번호를 눌러도 돼요)`,
  },
  lens: {
    flock: "방문 상태",
    noFlock: "그리지 않음",
    unsure: "방문 상태를 담은 변수를 확실히 찾지 못해서 그리지 않아요.",
    notNow: "이 단계에는 그릴 방문 상태가 없어요",
    unreached: "방문 상태를 읽기 전에 실행이 끝나요.",
    layer: "노드 위에 표시",
    noLayer: "없음",
    reading: ({ variable, way, meaning, current }) =>
      `${variable}${current ? ` + ${current}` : ""} (${MEANINGS[meaning] ?? WAYS[way]})`,
    missed: (node) => `놓친 이동: ${node}번\u00a0노드`,
    illegal: (node) => `규칙에 어긋난 이동: ${node}번\u00a0노드`,
  },
};
