import { count } from "./numbers.js";

/**
 * @param {number} node
 * @param {boolean} [isSheep]
 */
const animal = (node, isSheep) => `${node}번 노드는 ${isSheep ? "양이에요" : "늑대예요"}.`;

/** @type {import("../index.js").Texts["code"]["says"]} */
const says = {
  start: () => "info와 edges를 받아 solution이 시작돼요.",
  newAdjacency: () => "노드마다 자식을 담을 빈 리스트를 만들어요.",
  eachEdge: (v, yes) =>
    yes ? `${v.parent}번에서 ${v.child}번으로 가는 간선 차례예요.` : "남은 간선이 없어요.",
  addChild: (v) => `${v.parent}번의 자식 리스트에 ${v.child}번을 넣어요.`,
  newParents: () => "노드마다 부모를 적을 자리를 만들어요.",
  setParent: (v) => `${v.child}번의 부모는 ${v.parent}번이라고 적어요.`,
  newVisited: () => "모든 호출이 같이 쓸 visited 배열을 하나 만들어요.",
  markRoot: () => "양치기가 출발하는 0번 노드를 표시해요.",
  newPath: () => "모든 호출이 같이 쓸 path 리스트를 만들고 0번을 넣어요.",
  newUseful: () => "useful에는 자신이나 그 아래에 양이 있는 노드를 표시할 거예요.",
  startClimb: (v) => `${v.node}번 노드에서 시작해요.`,
  testClimb: (v, yes) =>
    yes
      ? `${v.up}번은 ${v.node}번 양에게 가는 길인데 아직 표시가 없어요.`
      : `${v.node}번 노드에서는 더 표시할 곳이 없어요.`,
  markUseful: (v) => `useful에 ${v.up}번 노드를 표시해요.`,
  climb: (v) => `${v.up}번 노드로 올라가요.`,
  newSeen: () => "seen에는 이미 탐색한 mask를 모을 거예요.",
  newBest: (_v, _yes, best) => `${best} 값은 0에서 시작해요.`,
  callRoot: () => "0번 노드에서 탐색을 시작해요.",
  answer: (v, _yes, best) => `탐색이 끝났어요. 정답은 ${v[best]}마리예요.`,

  enter: (v) => `양 ${v.sheep}마리, 늑대 ${v.wolf}마리로 새 호출이 시작돼요.`,
  enterWithCopies: (v) =>
    `${v.current_loc}번 노드에서 새 호출이 시작돼요. used와 can_go는 이 호출만의 것이에요.`,
  testUsed: (v) => `${v.current_loc}번 노드는 아직 방문하지 않았으니 계속해요.`,
  markUsed: (v) => `이 호출의 used에 ${v.current_loc}번을 표시해요. 호출한 쪽의 used는 그대로예요.`,
  testAnimal: (v, yes) => animal(v.current_loc, yes),
  countSheep: (v) => `양이 ${v.nsheep}마리가 됐어요.`,
  countWolf: (v) => `늑대가 ${v.nwolf}마리가 됐어요.`,
  testFlock: (v, yes) =>
    `양 ${v.sheep ?? v.nsheep}마리에 늑대 ${v.wolf ?? v.nwolf}마리라서 ${yes ? "무리를 잃어요" : "무리는 안전해요"}.`,
  testUseful: (v, yes) => `${v.node}번 노드와 그 아래에는 양이 ${yes ? "없어요" : "있어요"}.`,
  testSeen: (_, yes) => (yes ? "이 mask는 seen에 있어요. 이미 탐색한 집합이에요." : "처음 보는 mask예요."),
  pruned: () => "바로 돌아가요. 이 가지는 더 탐색하지 않아요.",
  remember: () => "다시 탐색하지 않도록 mask를 seen에 넣어요.",
  raise: (v, yes, best) => `${best} 값이 ${v[best]}마리${yes ? "로 올라요" : " 그대로예요"}.`,
  extend: (v) =>
    v.num2edges[v.current_loc].length > 0
      ? `${v.current_loc}번 노드의 자식을 이 호출의 can_go에 더해요.`
      : `${v.current_loc}번 노드는 자식이 없어서 can_go는 그대로예요.`,
  eachMove: (v, yes) =>
    yes ? `이번에는 ${v.next_loc}번 노드로 가 봐요.` : "can_go에 더 가 볼 노드가 없어요.",
  copy: () => "can_go를 복사해요. 다음 호출은 복사본만 바꾸니까 원본은 그대로예요.",
  removeChosen: (v) => `복사본에서 ${v.next_loc}번을 빼요. can_go에는 남아 있어요.`,
  callWithCopies: (v) => `rest와 used의 복사본을 들고 ${v.next_loc}번 노드로 들어가요. 되돌릴 것은 없어요.`,
  eachNode: (v, yes) => (yes ? `${v.node}번 노드 차례예요.` : "남은 노드가 없어요."),
  eachOnPath: (v, yes) =>
    yes ? `path에 있는 ${v.path[v.i]}번 노드 차례예요.` : "path에 남은 노드가 없어요.",
  eachChild: (v, yes) =>
    yes
      ? `${v.node ?? v.path[v.i]}번의 자식인 ${v.child}번 차례예요.`
      : `${v.node ?? v.path[v.i]}번 노드에는 남은 자식이 없어요.`,
  eachCandidate: (v, yes) => (yes ? `${v.child}번 노드 차례예요.` : "남은 노드가 없어요."),
  nodeUnvisited: (v, yes) =>
    yes
      ? `${v.node}번 노드는 방문 전이라 그 자식에게 갈 수 없어요.`
      : `${v.node}번 노드는 방문한 곳이라 양치기가 되돌아갈 수 있어요.`,
  parentUnvisited: (v, yes) =>
    `부모인 ${v.parent ?? v.parents[v.child]}번을 ${yes ? "방문하지 않아서" : "방문했으니"} ${v.child}번에 갈 수 ${yes ? "없어요" : "있어요"}.`,
  childVisited: (v, yes) => `${v.child}번 노드는 ${yes ? "이미 방문했어요" : "아직 방문하지 않았어요"}.`,
  skip: () => "건너뛰어요.",
  mark: (v) => `모든 호출이 같이 쓰는 visited에 ${v.child}번을 표시해요.`,
  unmark: (v) => `${v.child}번의 표시를 되돌려요. 그냥 두면 다음 가지에서도 방문한 노드로 보여요.`,
  push: (v) => `모든 호출이 같이 쓰는 path에 ${v.child}번을 넣어요.`,
  pop: (v) => `path에서 ${v.child}번을 다시 빼요. 그냥 두면 다음 가지에서도 방문한 노드로 보여요.`,
  grow: (v) => `${v.child}번 비트를 켠 새 값을 만들어요. mask는 그대로예요.`,
  testChild: (v, yes) => animal(v.child, yes),
  callSheep: (v) => `양을 한 마리 더해서 ${v.child}번 노드로 들어가요.`,
  callWolf: (v) => `늑대를 한 마리 더해서 ${v.child}번 노드로 들어가요.`,
  newWolves: () => "wolves에는 지금 갈 수 있는 늑대를 모을 거예요.",
  keepWolf: (v) => `갈 수 있는 양이 없을 때를 대비해 ${v.child}번을 적어 둬요.`,
  eachWolf: (v, yes) =>
    yes ? `갈 수 있는 양이 없으니 ${v.child}번 늑대에게 가 봐요.` : "더 가 볼 늑대가 없어요.",
  sheepSuffices: () => "양을 먼저 데려와서 손해 볼 일은 없으니, 다른 길은 보지 않고 돌아가요.",
  end: () => "함수가 끝나서 호출한 쪽으로 돌아가요.",
};

/** @type {import("../index.js").Texts["code"]} */
export const code = {
  title: "코드",
  strategy: "풀이",
  language: "프로그래밍 언어",
  copy: "코드 복사",
  mine: "내 코드",
  edit: "이 코드 고쳐 보기",
  listing: "풀이 코드",
  line: "한 줄",
  lineBack: "한 줄 뒤로",
  lineForward: "한 줄 앞으로",
  stack: "호출 스택",
  callOf: (node) => `호출: 노드 ${node}`,
  foldedCalls: (calls) => `접힌 호출 ${calls}개`,
  variables: "변수",
  own: "이 호출",
  shared: "공용 변수",
  asOfLine: "변수는 ▶ 줄까지 실행한 값이에요.",
  none: "없음",
  empty: "비어 있음",
  trueAt: (nodes) => (nodes ? `${nodes}번이 true` : "모두 false"),
  bits: (nodes) => `${nodes}번 비트`,
  masks: (size) => `${count(size)}개`,
  narrowMask: (limit) => `이 언어의 mask에는 노드 ${limit}개까지만 담겨요. 이 트리에는 Python 코드를 쓰세요.`,
  says,
};
