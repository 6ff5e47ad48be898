import { set } from "../node-set.js";
import { count } from "./numbers.js";
import { withParticle } from "./particles.js";

/** A bare set does not say what it holds. @param {number[]} flock */
const having = (flock) => `방문한 노드가 ${set(flock)}일 때`;

/** @param {{ node: number, best: number }} missed */
const wouldGather = ({ node, best }) => `${node}번 노드로 갔다면 양 ${best}마리를 모을 수 있었어요.`;

/** @type {(tally: "sheep" | "wolves" | "lead", number: number) => string} */
const tallied = (tally, number) =>
  ({ sheep: `양이 ${number}마리`, wolves: `늑대가 ${number}마리`, lead: `양과 늑대의 차이가 ${number}마리` })[
    tally
  ];

/** @type {typeof import("../en/diagnosis.js").diagnosis} */
export const diagnosis = {
  threw: ({ line, message }) => `${line}행에서 실행이 멈춰요: ${message}`,
  recursion: ({ line, depth }) =>
    `${line}행의 호출이 계속 깊어져요. 끝나지 않은 호출이 ${count(depth)}개나 쌓여 있어요.`,
  endless: ({ from, to }) =>
    `실행을 멈출 때까지 ${from === to ? from : `${from}~${to}`}행을 계속 반복하고 있었어요.`,
  "no-number": ({ line }) => `solution이 ${line}행에서 숫자를 반환하지 않고 끝나요.`,
  constant: ({ line, got, trees }) =>
    `정답이 서로 다른 트리 ${trees}개에서, ${line}행은 늘 ${withParticle(got, "을/를")} 반환했어요.`,
  "every-sheep": ({ line, trees }) =>
    `트리 ${trees}개 모두에서 ${line}행은 전체 양의 수를 반환했어요. 늑대에 막혀 데려올 수 없는 양까지 센 거예요.`,
  "goes-on-lost": ({ line, flock, node, sheep, wolves, isTested }) =>
    `${having(flock)} 양 ${sheep}마리, 늑대 ${wolves}마리라 양이 잡아먹혀요. 그런데도 ${isTested ? `${line}행의 조건을 통과해서 ` : ""}${node}번 노드로 탐색을 이어 가요.`,
  leaps: ({ flock, node, parent }) =>
    `부모인 ${parent}번 노드를 거치지 않고 ${node}번 노드에 들어가요. 이때 방문한 노드: ${set(flock)}`,
  "counts-twice": ({ flock, node }) =>
    `방문한 노드 ${set(flock)}에 이미 들어 있는 ${node}번 노드에 또 들어가고, 세어 둔 마릿수가 실제와 달라져요.`,
  miscounts: ({ flock, name, tally, says, has }) =>
    `${having(flock)} ${tallied(tally, has)}인데, \`${name}\` 값대로라면 ${tallied(tally, says)}예요.`,
  "not-undone": ({ line, flock, node, name, mark, isAdded, isMissed, best }) => {
    const write = isAdded ? `\`${name}\`에 ${mark}번 노드를 넣고` : `\`${name}\`에서 ${mark}번 노드를 빼고`;
    const effect = isMissed
      ? `${node}번 노드로 가지 않아요. 갔다면 양 ${best}마리를 모을 수 있었어요.`
      : `갈 수 없는 ${node}번 노드로 가요.`;
    return `앞선 경로를 탐색할 때 ${line}행에서 ${write} 되돌리지 않았어요. 그 상태가 남은 채로, ${having(flock)} ${effect}`;
  },
  "not-copied": ({ line, name, original, writtenAt }) =>
    `${line}행은 복사가 아니어서 \`${name}\`, \`${original}\` 두 변수가 같은 리스트를 가리켜요. 그래서 ${writtenAt}행에서 \`${name}\`에 쓴 값이 \`${original}\`에도 그대로 남아요.`,
  "not-kept": ({ line, flock, best, got, isSkipped }) =>
    `탐색은 ${set(flock)}까지 방문해서 양 ${best}마리를 모으는데, solution은 ${withParticle(got, "을/를")} 반환해요.${isSkipped ? ` 결과를 기록하는 ${line}행이 이때는 실행되지 않아요.` : ""}`,
  overstates: ({ most, got }) =>
    `탐색이 안전하게 모은 양은 최대 ${most}마리로 정답과 같은데, solution은 ${withParticle(got, "을/를")} 반환해요.`,
  "only-goes-down": (facts) =>
    `탐색이 아래로만 내려가요. ${set(facts.flock)}까지 방문한 ${facts.from}번 노드에서, 되돌아 나와 다른 가지로 가 보지 않아요. ${wouldGather(facts)}`,
  "same-key": (facts) =>
    `${facts.line}행에서 ${set(facts.isOffer ? [...facts.flock, facts.node] : facts.flock)}의 탐색을 그만둬요. 다른 집합인 ${set(facts.other)}에서 ${facts.storedAt}행이 \`${facts.name}\`에 같은 키를 저장했기 때문이에요. ${facts.node === null ? "하지만 두 집합은 앞으로 더 모을 수 있는 양의 수가 달라요." : wouldGather(facts)}`,
  "turns-back": (facts) =>
    `${having(facts.flock)} 양이 안전한데도 ${facts.line}행에서 탐색을 그만둬요. ${wouldGather(facts)}`,
  refuses: ({ flock, node, line, best }) =>
    `${having(flock)} ${node}번 노드를 살펴보지만 ${line}행의 조건에서 더 나아가지 못해요. 안전하게 갈 수 있는 노드이고, 갔다면 양 ${best}마리를 모을 수 있었어요.`,
  "never-moves": ({ flock, node, best }) =>
    `${set(flock)}까지는 방문하지만, 거기서 ${node}번 노드로는 한 번도 가지 않아요. 갔다면 양 ${best}마리를 모을 수 있었어요.`,
  "one-route": (facts) =>
    `경로를 하나만 따라가요. ${having(facts.flock)} ${facts.taken.join(", ")}번 노드를 고르는데, ${facts.left === null ? "규칙에 어긋나는 이동이에요" : `그러면 양을 ${facts.left}마리까지만 모을 수 있어요`}. ${wouldGather(facts)}`,
};
