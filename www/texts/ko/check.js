import { count } from "./numbers.js";
import { withParticle } from "./particles.js";

/** @param {number} seconds */
function roughly(seconds) {
  if (seconds < 120) return `${seconds}초`;
  if (seconds < 5400) return `${Math.round(seconds / 60)}분`;
  return `${count(Math.round(seconds / 3600))}시간`;
}

/** @type {typeof import("../en/check.js").check} */
export const check = {
  editor: "내 풀이",
  placeholder:
    "Python, Java, C++, JavaScript로 쓴 solution(info, edges)를 붙여 넣거나, 파일을 여기에 끌어다 놓으세요. 파일이 여러 개면 표로 보여 줘요.",
  editorKeys: "Tab은 들여쓰기예요. Esc 다음에 Tab을 누르면 편집기에서 나가요. Ctrl+Enter로 검사해요.",
  languages: {
    python: "Python",
    javascript: "JavaScript",
    java: "Java",
    cpp: "C++",
    kotlin: "Kotlin",
    other: "다른 언어",
  },
  run: "검사하기",
  stop: "멈추기",
  openFile: "파일 열기",
  sample: "틀린 예시 코드 넣어 보기",
  sampleComment:
    "# 늑대를 가장 적게 지나는 양부터 데려와요.\n# 입출력 예 두 개는 모두 통과하는데, 맞는 풀이일까요?\n",
  watch: "실행 보기",
  watchHint: "지금 열려 있는 트리에서 이 코드를 한 줄씩 따라가요",
  solutions: {
    title: "내 풀이",
    hint: "직접 지우기 전까지 이 브라우저에 남아 있어요.",
    none: "편집기에 쓰거나 붙여 넣거나 연 코드가 여기에 저장돼요.",
    add: "새 풀이",
    name: "풀이 이름",
    unnamed: "이름 없는 풀이",
    sample: "틀린 예시 코드",
    lines: (lines) => `${lines}줄`,
    kept: "다른 풀이로 열었어요. 쓰던 코드는 ‘내 풀이’에 남아 있어요.",
    back: "쓰던 코드로",
  },
  tidied: {
    block: "글에서 풀이 코드만 남겼어요.",
    spaces: "특수 공백을 보통 공백으로 바꿨어요.",
    encoding: "UTF-8이 아니라서(CP949인 것 같아요) 한글이 깨졌어요. UTF-8로 다시 저장하면 깨지지 않아요.",
  },
  notSaved: "이 브라우저에는 작성 중인 코드가 저장되지 않아요. 나가기 전에 복사해 두세요.",

  introTitle: "내 풀이가 틀리는 가장 작은 반례를 찾아요",
  intro:
    "채점 결과에는 “실패”만 나오고 입력은 보이지 않죠. 여기서는 트리 수천 개로 코드를 실행해 보고, 틀리는 트리를 보여 줘요.",
  privacy: "코드는 직접 실행을 요청할 때만 이 브라우저 안에서 실행되고, 어디에도 전송되지 않아요.",

  phases: {
    download: "Python을 불러오는 중 (13 MB, 처음 한 번만)",
    downloadClang: "C++ 컴파일러를 불러오는 중 (31 MB, 처음 한 번만)",
    compile: "컴파일하는 중",
    start: "준비하는 중",
    search: "반례를 찾는 중",
    speed: "큰 트리로 속도를 재는 중",
    shrink: "반례를 찾았어요. 더 작게 줄이는 중",
  },
  soFar: (tried) => `지금까지 트리 ${count(tried)}개 정답`,
  correctSoFar: { few: "처음 몇 개는 정답", many: "지금까지 정답" },
  stopped: "검사를 멈췄어요.",
  outdated: "코드가 바뀌었어요. 다시 검사해 보세요.",
  retry: "이 트리부터 다시 실행하고 전체 검사하기",
  mended: (answer) => `✓ 지난번에 틀린 트리는 이제 맞아요. (양 ${answer}마리)`,
  notMended: "지난번에 틀린 트리는 아직 틀려요.",
  lastTree: "지난 검사에서 찾은 트리예요.",
  errors: {
    EMPTY: () => "먼저 풀이를 붙여 넣어 주세요.",
    SOURCE_TOO_LARGE: ({ limit }) => `너무 커요. 풀이는 ${limit} KB까지 검사할 수 있어요.`,
    SOURCE_NOT_TEXT: () =>
      "UTF-8 텍스트 파일이 아니에요. CP949나 UTF-16으로 저장된 것 같아요. UTF-8로 다시 저장하거나 코드를 붙여 넣어 주세요.",
    SEVERAL_SOLUTIONS: ({ lines }) =>
      `이 글에는 풀이가 여러 개 있어요(${lines.join(", ")}행). 검사할 풀이의 코드만 남겨 주세요.`,
    UNSUPPORTED_LANGUAGE: () => "이 언어는 페이지에서 실행할 수 없어요.",
    UNREADABLE_FILE: () => "파일을 읽지 못했어요.",
    RUNTIME_FAILED: () => "검사기를 불러오지 못했어요. 인터넷 연결을 확인하고 페이지를 새로 고쳐 주세요.",
  },

  verdicts: {
    passed: "통과",
    correct: "정답",
    wrong: "오답",
    crashed: "오류",
    endless: "끝나지 않음",
    unchecked: "여기서는 검사할 수 없음",
  },
  fewTried: (tried) => `트리 ${count(tried)}개만 검사할 수 있었어요.`,
  correct: (tried) => `검사한 트리 ${count(tried)}개에서 모두 정답이에요.`,
  passed: (tried) => `최악의 트리를 포함해, 검사한 트리 ${count(tried)}개에서 모두 정답이에요.`,
  untried: (trees) =>
    `나머지 ${count(trees)}개는 시간이 모자라 검사하지 못했어요. 드물게 나타나는 오류는 놓쳤을 수 있어요.`,
  wrong: (nodes, expected, got) =>
    `노드가 ${nodes}개인 이 트리의 정답은 ${expected}인데, 내 풀이는 ${typeof got === "number" && Number.isInteger(got) ? withParticle(got, "을/를") : `다른 값(${got})을`} 반환했어요.`,
  answerAndGot: (expected, got) => `정답 ${expected}, 반환값 ${got}`,
  notANumber: {
    string: "문자열을 반환했어요. 문자열로 바꾸지 말고 숫자 그대로 반환해 주세요.",
    none: "solution이 아무 값도 반환하지 않았어요. 양의 수를 return해야 하고, 출력만 해서는 안 돼요.",
    other: "solution은 모을 수 있는 양의 최대 마릿수를 숫자 하나로 반환해야 해요.",
  },
  causes: {
    syntax: "코드에 문법 오류가 있어요.",
    "no-solution": "호출할 solution(info, edges) 함수가 없어요.",
    import: "모듈에 없는 이름을 불러오고 있어요.",
    unsupported: "이 검사기가 실행할 수 없는 기능을 쓰고 있어요. 코드가 틀렸다는 뜻은 아니에요.",
    refused: "읽거나 실행하지 못했어요.",
    exception: "이 트리에서 실행 중에 오류가 났어요.",
    recursion: "이 트리에서 재귀가 너무 깊어져요. 끝나지 않는 재귀인 것 같아요.",
    memory: "이 트리에서 메모리를 다 써 버렸어요.",
    exit: "이 트리에서 답을 반환하지 않고 프로그램을 끝내 버렸어요.",
  },
  unboundLocal: "함수 바깥의 변수에 값을 넣으려면 먼저 nonlocal이나 global로 선언해야 해요.",
  dropped: (lines) =>
    `${lines.join(", ")}행의 입출력·테스트 코드는 빼고 검사했어요. 전역 변수에 남은 값 때문에 답이 틀릴 수 있으니, 제출할 때도 지워 주세요.`,
  unclosed: (bracket, line) => `닫히지 않은 ${bracket} 괄호가 있어요. ${line}행에서 연 괄호인 것 같아요.`,
  braces: (surplus) =>
    surplus > 0
      ? `여는 중괄호가 닫는 중괄호보다 ${surplus}개 많아요. } 가 빠졌어요.`
      : `닫는 중괄호가 여는 중괄호보다 ${-surplus}개 많아요. { 가 빠졌거나 } 가 더 들어갔어요.`,
  notes: {
    newer: ({ line, name, version, language }) =>
      `${line}행의 ${name} 기능은 ${language} ${version}부터 쓸 수 있어요. 채점 서버의 버전이 더 낮으면 오류가 나요.`,
    missing: ({ line, name }) =>
      `${line}행의 ${name} import는 여기서 불러올 수 없어서 건너뛰었어요. 채점 서버에도 없을 수 있으니, 쓰지 않는다면 지워 주세요.`,
    warning: ({ line, name }) => `${line}행에 컴파일러 경고가 있어요: ${name}`,
    redefined: ({ line, first }) =>
      `${line}행에서 solution을 다시 정의해서, 이쪽이 실행돼요. ${first}행의 solution은 검사하지 않았어요.`,
    spaces: ({ line }) =>
      `${line}행부터 줄 바꿈 없는 공백 같은 특수 공백이 있어요. 보통 공백으로 바꿔서 검사했으니, 제출하기 전에도 바꿔 주세요.`,
    encoding: ({ line }) =>
      `파일이 UTF-8이 아니라서(CP949인 것 같아요) ${line}행부터 주석이나 문자열의 한글이 깨졌어요. UTF-8로 다시 저장하면 깨지지 않아요.`,
    block: ({ line }) => `${line}행에서 시작하는 코드 블록만 검사했어요.`,
  },
  minimal: "이보다 작은 반례는 찾지 못했어요.",
  notMinimal: "줄이는 도중에 시간이 다 돼서, 더 작은 반례가 있을 수도 있어요.",
  finished: (tried) =>
    tried
      ? `끝까지 실행된 트리 ${count(tried)}개에서는 모두 정답이에요.`
      : "끝까지 실행된 트리가 하나도 없어요.",
  ranPast: (nodes, seconds) => `노드가 ${nodes}개인 이 트리에서는 ${seconds}초가 지나도 끝나지 않았어요.`,
  ranOutOfMemory: (nodes) => `노드가 ${nodes}개인 이 트리에서는 메모리를 다 써 버렸어요.`,
  speedTitle: "속도",
  wouldTake: (seconds) =>
    `최악의 트리에서는 ${roughly(seconds)}쯤 걸려요. 작은 트리에서 잰 시간으로 추정한 값이에요.`,
  memo: {
    once: "탐색을 시작하기 전에 한 번",
    each: "호출할 때마다 맨 앞에. mask는 방문한 노드들로, mask | 1 << child를 넘겨요",
    value: "값을 반환하는 함수라면 return 0",
  },
  repeats: (calls, sets) =>
    `단순한 탐색은 여기서 호출을 ${count(calls)}번 하지만, 서로 다른 노드 집합은 ${count(sets)}개뿐이에요. 같은 집합에 순서만 바꿔 가며 계속 다시 도착하기 때문이에요. 탐색한 집합을 기억해 두고 반복을 건너뛰어 보세요.`,
  judge:
    "제한 조건에 맞는 트리지만 실제 채점 데이터에는 이런 트리가 없을 수 있어서, 제출하면 통과할 수도 있어요.",
  endless: (calls) =>
    `단순한 탐색도 호출 ${count(calls)}번이면 끝나는 트리예요. 끝나지 않는 반복문이 있거나, 그보다 훨씬 많은 일을 하고 있어요.`,

  columns: { file: "파일", verdict: "결과", details: "반례 또는 원인" },
  filesChecked: (done, files) => `파일 ${files}개 중 ${done}개 검사 완료`,
  checking: "검사하는 중",
  waiting: "대기 중",
  openRow: "파일 이름을 누르면 코드와 자세한 결과를 볼 수 있어요.",
  closeTable: "표 닫기",
  expected: "정답",
  route: "최적 경로",
  staysAtRoot: "0번에서 멈춤",
  line: (line) => `${line}행`,
  printed: "출력한 내용",
  watchFault: "틀리는 순간 보기",
  relatedLines: "함께 볼 곳",
  watchOnTree: "이 트리에서 내 코드 실행 보기",
  place: (place) => `순서 ${place}`,
  openTree: "이 트리와 최적 경로 보기",
  openCompare: "이 트리에서 풀이 비교하기",
  copyOf: (what) => `${what} 복사`,

  elsewhere: (language) => `${language} 코드 같아요. 이 언어는 페이지에서 실행할 수 없어요.`,
  elsewhereUnknown: "페이지에서는 Python, Java, C++, JavaScript만 실행할 수 있어요.",
  useTrees: "아래 트리들을 채점 사이트의 테스트 케이스로 추가하면, 아무것도 설치하지 않고 확인할 수 있어요.",
  tellingTitle: "어떤 언어에서나 쓸 수 있는 테스트 케이스",
  telling:
    "저마다 다른 실수를 잡아내는 트리예요. 프로그래머스에서 “테스트 케이스 추가하기”를 누르고 세 값을 복사해 넣으세요.",
  watchTree: "탐색 보기",
  exposes: {
    smallest: "한 번이라도 움직여야 최댓값을 갱신해서, 답이 0으로 남는 실수를 잡아요.",
    "one-wolf-too-many": "늑대와 양의 수가 같은데도 계속 가는 실수(≥ 대신 >)를 잡아요.",
    "best-per-node": "방문한 노드의 집합 대신 노드마다 최댓값 하나만 기억하는 실수를 잡아요.",
    "go-back-up": "아래로만 내려가고 다른 가지로 되돌아가지 않는 탐색을 잡아요.",
    "greedy-lookahead": "늑대 바로 다음 한 칸만 보고 고르는 그리디를 잡아요.",
    "greedy-stale": "양까지 가는 길의 늑대 수를 처음에 한 번만 세고 다시 세지 않는 실수를 잡아요.",
    "equal-counts": "노드와 마릿수만 메모의 키로 써서 서로 다른 집합을 같게 보는 실수를 잡아요.",
    shuffled: "더 정교한 그리디, 노드 17개에 모자란 배열, 간선 순서에 기대는 풀이를 잡아요.",
    worst:
      "속도만 보는 트리예요. 맞는 풀이도 메모가 없으면 여기서 시간 초과가 날 수 있고, 그래도 채점은 통과할 수 있어요.",
  },
  traps: {
    shuffled: "번호가 뒤섞인 노드 17개, 그리디가 틀려요",
    "equal-counts": "마릿수는 같아도 집합이 달라요",
  },
};
