// The command prints these sentences too.
import { counted } from "./numbers.js";

export const check = {
  editor: "Your solution",
  placeholder: "Paste your solution(info, edges) in Python or JavaScript, or drop the file here.",
  editorKeys: "Tab indents; Esc, then Tab, leaves the editor. Ctrl+Enter checks.",
  languages: {
    python: "Python",
    javascript: "JavaScript",
    java: "Java",
    cpp: "C++",
    kotlin: "Kotlin",
    other: "Another language",
  },
  run: "Check",
  stop: "Stop",
  openFile: "Open a file",
  sample: "Try a flawed sample",
  sampleComment:
    "# Always fetches the sheep behind the fewest wolves.\n# It passes both official examples. Is it right?\n",
  replaced: "The code in the editor was replaced.",
  notSaved: "This browser is not keeping your draft. Copy it before you leave.",

  introTitle: "Find the smallest tree that breaks your solution",
  intro:
    "The judge says “failed” and hides the input. This runs your code on thousands of trees and shows you one that it gets wrong.",
  privacy: "Your code runs in this browser, only when you press Check, and is sent nowhere.",

  phases: {
    download: "Loading Python (13 MB, the first time only)",
    start: "Starting",
    search: "Looking for a wrong answer",
    speed: "Testing speed, for up to 10 s",
    shrink: "Found one. Making it smaller",
  },
  /** @param {number} tried */
  soFar: (tried) => `Correct on ${counted(tried, "tree")} so far`,
  stopped: "Stopped.",
  outdated: "The code has changed since this check.",
  errors: {
    EMPTY: () => "Paste a solution first.",
    /** @param {Record<string, any>} error */
    SOURCE_TOO_LARGE: ({ limit }) => `That is too large: a solution may be at most ${limit} KB.`,
    SOURCE_NOT_TEXT: () => "That file is not UTF-8 text. Save it as UTF-8, or paste the code.",
    UNREADABLE_FILE: () => "That file could not be read.",
    RUNTIME_FAILED: () => "The checker could not be loaded. Check your connection, then reload the page.",
  },

  verdicts: { passed: "Passed", wrong: "Wrong answer", crashed: "Crashed", slow: "Slow" },
  /** @param {number} tried */
  passed: (tried) => `Correct on all ${counted(tried, "tree")} tried, the worst legal tree among them.`,
  /** @param {number} trees */
  untried: (trees) => `There was no time for ${counted(trees, "more tree")}.`,
  /** @type {(nodes: number, expected: number, got: number | string) => string} */
  wrong: (nodes, expected, got) =>
    `On this tree of ${nodes} nodes the answer is ${expected}, but your solution returned ${got}.`,
  tooFew:
    "It misses a route. The shepherd may walk back over visited nodes, and the nearest sheep is not always the best one to fetch. If you mark nodes, check that each mark is undone.",
  tooMany:
    "No route gathers that many. The flock is lost as soon as wolves equal sheep, and each sheep counts once.",
  notANumber: "solution must return the number of sheep. Printing it is not enough.",
  causes: {
    syntax: "The code does not compile.",
    "no-solution": "There is no function solution(info, edges) to call.",
    import: "It imports a module that is not here. Only the standard library is available.",
    unsupported: "It uses something that this checker cannot run. That is no fault in your code.",
    exception: "It stopped with an error on this tree.",
    recursion: "Its recursion goes too deep on this tree, and probably never ends.",
    memory: "It ran out of memory on this tree.",
    exit: "It ended the program on this tree instead of returning an answer.",
  },
  unboundLocal: "To assign to a variable from outside the function, first declare it nonlocal or global.",
  /** @param {number[]} lines */
  dropped: (lines) =>
    `Your own test calls were left out (line ${lines.join(", ")}). Delete them before you submit: what they leave in a global variable can spoil the real answers.`,
  endlessVerdict: "Does not end",
  minimal: "No smaller tree was found that fails this way.",
  notMinimal: "Time ran out while shrinking it, so a smaller tree may fail too.",
  /** @param {number} tried */
  finished: (tried) =>
    tried ? `Correct on all ${counted(tried, "tree")} that it finished.` : "It finished no tree at all.",
  /** @type {(nodes: number, seconds: number) => string} */
  ranPast: (nodes, seconds) => `On this tree of ${nodes} nodes it was still running after ${seconds} s.`,
  /** @param {number} nodes */
  ranOutOfMemory: (nodes) => `On this tree of ${nodes} nodes it ran out of memory.`,
  /** @type {(calls: number, sets: number) => string} */
  repeats: (calls, sets) =>
    `A plain search makes ${counted(calls, "call")} here, yet they hold only ${counted(sets, "distinct set")} of nodes: it reaches each set again in every possible order. Remember the sets that you have explored, and skip the repeats.`,
  judge:
    "This tree is legal, but the contest's own tests may hold nothing like it, so the judge may well accept your code.",
  /** @param {number} calls */
  endless: (calls) =>
    `A plain search needs only ${counted(calls, "call")} here, so look for a loop that never ends.`,

  expected: "Answer",
  route: "Best route",
  staysAtRoot: "Stay at node 0",
  /** @param {number} line */
  line: (line) => `Line ${line}`,
  printed: "What it printed",
  openTree: "Open this tree with its best route",
  openCompare: "Compare the strategies on this tree",
  /** @param {string} what */
  copyOf: (what) => `Copy ${what}`,

  /** @param {string} language */
  elsewhere: (language) => `This looks like ${language}, which cannot run in the page.`,
  elsewhereUnknown: "This language cannot run in the page, which takes Python and JavaScript.",
  useCommand:
    "The sheep-and-wolves package has a command that runs the same check with your own compiler. The project's README says how to install it.",
  commandLanguages: "The command sheep-and-wolves check also takes Java and C++.",
  useTrees: "With nothing to install, you can add the trees below to the judge's own tests.",
  tellingTitle: "Any language: trees for the judge's own tests",
  telling:
    "Each of these breaks a different kind of solution. On Programmers, choose “테스트 케이스 추가하기” (add a test case) and copy in the three values.",
  /** @type {Record<string, string>} The names of the trees that the gallery does not have. */
  traps: {
    shuffled: "17 nodes in no order, where greedy fails",
    "equal-counts": "Equal counts, different sets",
  },
};
