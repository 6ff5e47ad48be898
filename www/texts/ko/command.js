import { check } from "./check.js";
import { errors } from "./errors.js";

/** @type {Record<string, (details: any) => string>} Beyond those that the page has too. */
const ERRORS = {
  ...errors.byCode,
  ...check.errors,
  NOT_TRACED: ({ message }) => message,
  BAD_USAGE: ({ message }) => message,
  UNREADABLE_FILE: ({ file, reason }) => `"${file}" 파일을 읽지 못했어요: ${reason}`,
  NO_CODE_BLOCK: () => "이 글에는 solution을 정의하는 코드 블록이 없어요. 코드만 남겨 주세요.",
  UNSUPPORTED_LANGUAGE: () =>
    ".py, .js, .java, .cpp 파일만 검사할 수 있어요. 다른 언어는 페이지의 ‘내 코드 검사’에 있는 트리를 채점 사이트의 테스트 케이스로 추가해 보세요.",
  MISSING_TOOL: ({ message }) => `검사에 필요한 프로그램이 없어요: ${message}`,
  RUNTIME_FAILED: ({ message }) => `실행 환경을 시작하지 못했어요: ${message}`,
  NOT_BUILT: () => "페이지가 빌드되어 있지 않아요. 먼저 npm run build를 실행해 주세요.",
  BAD_PORT: ({ port, reason }) => `${port}번 포트를 열지 못했어요: ${reason}`,
};

/** @type {typeof import("../en/command.js").command} */
export const command = {
  help: (strategies) => `양과 늑대: 탐색을 한 단계씩 따라가 보고, 내 풀이를 검사해요.

사용법:
  sheep-and-wolves [--port N]       127.0.0.1에서 페이지를 열어요
  sheep-and-wolves solve FILE       FILE에 있는 트리마다 정답과 경로를 구해요
      --json                        한 줄에 JSON 객체 하나씩
  sheep-and-wolves trace FILE       탐색의 각 단계를 JSON Lines로 출력해요
      --strategy S                  ${strategies}
      --solution CODE               그 풀이의 실행을 한 줄씩 출력해요
      --from N                      첫 단계 (기본값 0)
      --count N                     출력할 단계 수 (기본값: 전부)
      --tree N                      FILE의 몇 번째 트리인지 (기본값 1)
  sheep-and-wolves check CODE...    .py, .js, .java, .cpp 파일마다 반례를 찾아요
      --json                        파일마다 결과를 JSON 한 줄로
  sheep-and-wolves --help | --version

FILE은 소스 코드처럼 트리가 들어 있는 텍스트이고, -는 표준 입력이에요.
종료 코드: 0 성공, 1 "passed"가 아닌 결과, 2 잘못된 입력이나 사용법.

예:
  echo '[0,0,1], [[0,1],[0,2]]' | sheep-and-wolves solve -`,

  describeError(error) {
    const place = error.column ? `${errors.place(/** @type {any} */ (error))}: ` : "";
    return Object.hasOwn(ERRORS, error.code) ? place + ERRORS[error.code](error) : errors.describe(error);
  },
  usage: (problem) => `${problem} (--help 참고)`,
  notACommand: (name) => `"${name}" 명령은 없어요`,
  foreignOption: (name, option) => `${name} 명령에는 --${option} 옵션을 쓸 수 없어요`,
  takesFiles: (name, files) =>
    `${name} 명령${{ no: "은 파일을 받지 않아요", one: "에는 파일이 하나 필요해요", many: "에는 파일이 하나 이상 필요해요" }[files]}`,
  notAWholeNumber: (option, min, max, text) =>
    `--${option} 옵션에는 ${min}부터 ${max}까지의 정수를 써야 해요: "${text}"`,
  standardInput: "표준 입력",

  watchFault: "틀리는 순간을 보려면 sheep-and-wolves를 실행하고 이 주소를 여세요:",
  serving: (address) => `양과 늑대를 열었어요: ${address} (끝내려면 Ctrl+C)`,

  tree: (number, nodes, legalUpTo) =>
    `트리 ${number} (노드 ${nodes}개${legalUpTo ? `, 문제의 제한인 2~${legalUpTo}개를 벗어나요` : ""})`,
  between: (least, most) => `${least} 이상 ${most} 이하`,
  solved: (answer, route) => `  정답: ${answer}\n  경로: ${route}`,

  firstTree: (trees) => `트리 ${trees}개 중 첫 번째를 따라가요. 다른 트리는 --tree N으로 골라요`,
  logCut: "기록은 여기까지예요. 탐색 자체는 더 이어져요",
  traceCut: "실행 기록은 여기까지예요. 풀이 자체는 더 이어져요",
  strategyAndSolution: "--strategy와 --solution은 함께 쓸 수 없어요",
  twoInputs: "트리와 풀이를 둘 다 표준 입력에서 읽을 수는 없어요",
  notTraced: (file, reason) => `"${file}" 파일을 실행하지 못했어요: ${reason}`,

  opening: (_kind, headline, lead) => `${headline}: ${lead}`,
  facts: {
    expected: "정답",
    got: "반환값",
    route: "경로",
    line: "행",
    lookAt: "살펴볼 곳",
    error: "오류",
    printed: "출력",
  },
};
