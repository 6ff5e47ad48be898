/** @import { Problem } from "../../core/parse.js" */

import { count } from "./numbers.js";

const EXAMPLE = "[0,0,1], [[0,1],[0,2]]";

/** @param {number[]} nodes */
const listed = (nodes) => nodes.slice(0, 8).join(", ") + (nodes.length > 8 ? ", …" : "");

/** @type {Record<string, (details: any) => string>} */
const byCode = {
  NO_NODES: () => "트리에는 적어도 0번 노드가 있어야 해요.",
  TOO_MANY_NODES: ({ nodes, limit }) => `노드는 ${limit}개까지만 쓸 수 있는데, ${nodes}개가 돼요.`,
  BAD_ANIMAL: ({ node, value }) => `info[${node}]의 값이 ${value}인데, 0(양)이나 1(늑대)만 쓸 수 있어요.`,
  WOLF_ROOT: () => "0번 노드는 양이어야 해요.",
  EDGE_COUNT: ({ nodes, edges }) =>
    `노드가 ${nodes}개면 간선은 ${nodes - 1}개여야 하는데, ${edges}개가 있어요.`,
  NO_SUCH_NODE: ({ node, last }) => `${node}번 노드는 없어요. 노드 번호는 0부터 ${last}까지예요.`,
  ROOT_HAS_PARENT: () => "간선은 [부모, 자식] 순서이고, 0번 노드에는 부모가 없어요.",
  REPEATED_EDGE: ({ parent, node }) => `[${parent}, ${node}] 간선이 두 번 나와요.`,
  TWO_PARENTS: ({ node, parents }) => `${node}번 노드의 부모가 ${parents[0]}번과 ${parents[1]}번, 둘이에요.`,
  THREE_CHILDREN: ({ node }) => `${node}번 노드의 자식이 셋이 돼요. 이진 트리에서는 둘까지만 돼요.`,
  UNREACHABLE: ({ nodes }) => `0번 노드에서 갈 수 없는 노드가 있어요: ${listed(nodes)}`,

  TEXT_TOO_LARGE: () => "1 MB까지만 읽을 수 있어요. 트리가 있는 부분만 넣어 주세요.",
  NOT_TEXT: () => "UTF-8 텍스트가 아니에요. 파일을 UTF-8로 저장하거나 내용을 붙여 넣어 주세요.",
  UNREADABLE_FILE: ({ file }) => `"${file}" 파일을 읽지 못했어요. 폴더는 아닌지 확인해 주세요.`,
  TOO_DEEP: ({ limit }) => `괄호가 너무 깊어요. ${limit}겹까지만 읽을 수 있어요.`,
  EMPTY_TEXT: () => `읽을 내용이 없어요. 트리는 이렇게 써요: ${EXAMPLE}`,
  NO_TREE: () =>
    `트리를 찾지 못했어요. 풀이 코드는 ‘내 코드 검사’에 넣고, 트리는 이렇게 써 주세요: ${EXAMPLE}`,
  EDGES_MISSING: ({ nodes }) => `노드 ${nodes}개짜리 info는 있는데, 짝이 되는 edges가 없어요.`,
  INFO_MISSING: ({ nodes }) => `edges와 짝이 되는 info가 없어요. 0과 1로 된 숫자 ${nodes}개를 적어 주세요.`,
  AMBIGUOUS_LISTS: () =>
    "이 edges가 어느 info와 짝인지 알 수 없어요. info 바로 다음에 그 edges를 적어 주세요.",
  UNCLOSED_LIST: ({ list }) =>
    `${list} 리스트의 괄호가 닫히지 않았어요. 중간에 잘리지 않았는지 확인해 주세요.`,
  NEGATIVE_NUMBER: ({ text }) => `음수(${text})는 쓸 수 없어요. 트리의 숫자는 0부터 시작해요.`,
  FRACTIONAL_NUMBER: ({ text }) => `소수점이 있는 수(${text})는 쓸 수 없어요. 정수만 적어 주세요.`,
  HUGE_NUMBER: ({ text }) => `숫자(${text})가 너무 커서 노드 번호나 동물이 될 수 없어요.`,
  UNEXPECTED_TEXT: ({ text }) => `"${text}" 부분을 읽을 수 없어요. 리스트는 숫자로만 풀어서 적어 주세요.`,
  NOT_A_PAIR: ({ numbers }) => `간선은 [부모, 자식] 꼴인데, 여기에는 숫자가 ${numbers}개 있어요.`,

  LINK_MISSING_FIELD: ({ field }) => `링크에 ${field} 값이 없어요. 중간에 잘렸을 수 있어요.`,
  LINK_BAD_FIELD: ({ field, value, choices }) =>
    `링크가 손상됐어요. ${field} 값("${value}")을 읽을 수 없어요.${choices ? ` ${choices.join(", ")} 중 하나여야 해요.` : ""}`,
  LINK_REPEATED_FIELD: ({ field }) => `링크가 손상됐어요. ${field} 값이 두 개예요.`,
  LINK_BAD_TREE: ({ cause }) => `링크의 트리가 손상됐거나 잘렸어요. ${errors.describe(cause)}`,
  LINK_STEP_PAST_END: ({ step, last }) =>
    `링크는 ${count(step)}단계를 가리키는데, 이 탐색은 ${count(last)}단계에서 끝나요.`,
};

export const errors = {
  byCode,
  /**
   * The cause, as a sentence. The place is left to `place`.
   * @param {unknown} error
   * @returns {string}
   */
  describe(error) {
    const { code, message } = Object(error);
    return Object.hasOwn(byCode, code) ? byCode[code](error) : `문제가 생겼어요: ${message ?? error}`;
  },
  /** @param {Problem} problem */
  place: ({ line, column }) => `${line}행 ${column}열`,
};
