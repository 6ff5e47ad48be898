// The command prints these sentences too.
import { counted } from "./numbers.js";

/** @typedef {import("../../check/runner.js").Note & { language?: string }} Note */

/** @param {number} seconds */
function roughly(seconds) {
  if (seconds < 120) return counted(seconds, "second");
  if (seconds < 5400) return counted(Math.round(seconds / 60), "minute");
  return counted(Math.round(seconds / 3600), "hour");
}

export const check = {
  editor: "Your solution",
  placeholder:
    "Paste your solution(info, edges) in Python, Java, C++ or JavaScript, or drop the file here. Several files make a table.",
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
  watch: "Watch it run",
  watchHint: "Step through this code on the tree in Watch",
  solutions: {
    title: "My solutions",
    hint: "They are kept in this browser until you delete them.",
    none: "Whatever you write, paste or open in the editor is kept here.",
    add: "New solution",
    name: "Name this solution",
    unnamed: "Unnamed solution",
    sample: "Flawed sample",
    /** @param {number} lines */
    lines: (lines) => counted(lines, "line"),
    kept: "Opened as another solution. The last one is kept under My solutions.",
    back: "Go back to it",
  },
  /** @type {Record<string, string>} By the kind of note. */
  tidied: {
    block: "Only the code of the post was kept.",
    spaces: "Non-breaking and invisible spaces were made plain.",
    encoding:
      "This text was not UTF-8, but perhaps CP949, so its Korean is garbled. Save it as UTF-8 to keep that.",
  },
  notSaved: "This browser is not keeping your solution. Copy it before you leave.",

  introTitle: "Find the smallest tree that breaks your solution",
  intro:
    "The judge says “failed” and hides the input. This runs your code on thousands of trees and shows you one that it gets wrong.",
  privacy: "Your code runs in this browser, only when you ask, and is sent nowhere.",

  phases: {
    download: "Loading Python (13 MB, the first time only)",
    downloadClang: "Loading the C++ compiler (31 MB, the first time only)",
    compile: "Compiling",
    start: "Starting",
    search: "Looking for a wrong answer",
    speed: "Timing it on large trees",
    shrink: "Found one. Making it smaller",
  },
  /** @param {number} tried */
  soFar: (tried) => `Correct on ${counted(tried, "tree")} so far`,
  correctSoFar: { few: "Correct on the first few trees", many: "Correct so far" },
  stopped: "Stopped.",
  outdated: "The code has changed. Check it again.",
  retry: "Run this tree again, then check everything",
  /** @param {number} answer */
  mended: (answer) => `✓ The tree from the last check now gets its answer, ${answer}.`,
  notMended: "The tree from the last check still fails.",
  lastTree: "The tree from the last check:",
  errors: {
    EMPTY: () => "Paste a solution first.",
    /** @param {Record<string, any>} error */
    SOURCE_TOO_LARGE: ({ limit }) => `That is too large: a solution may be at most ${limit} KB.`,
    SOURCE_NOT_TEXT: () =>
      "That file is not UTF-8 text, but perhaps CP949 or UTF-16. Save it as UTF-8, or paste the code.",
    /** @param {Record<string, any>} error */
    SEVERAL_SOLUTIONS: ({ lines }) =>
      `This post has a solution at each of lines ${lines.join(", ")}. Keep only the code of one.`,
    UNSUPPORTED_LANGUAGE: () => "This language cannot run in the page.",
    UNREADABLE_FILE: () => "That file could not be read.",
    RUNTIME_FAILED: () => "The checker could not be loaded. Check your connection, then reload the page.",
  },

  verdicts: {
    passed: "Passed",
    correct: "Correct",
    wrong: "Wrong answer",
    crashed: "Crashed",
    endless: "Does not finish",
    unchecked: "Cannot be checked here",
  },
  /** @param {number} tried */
  fewTried: (tried) => `Only ${counted(tried, "tree")} could be tried.`,
  /** @param {number} tried */
  correct: (tried) => `Correct on all ${counted(tried, "tree")} tried.`,
  /** @param {number} tried */
  passed: (tried) => `Correct on all ${counted(tried, "tree")} tried, the worst legal tree among them.`,
  /** @param {number} trees */
  untried: (trees) =>
    `There was no time for ${counted(trees, "more tree")}, so a rare fault may have been missed.`,
  /** @type {(nodes: number, expected: number, got: number | string) => string} */
  wrong: (nodes, expected, got) =>
    `On this tree of ${nodes} nodes the answer is ${expected}, but your solution returned ${got}.`,
  /** @type {(expected: number, got: number | string) => string} */
  answerAndGot: (expected, got) => `answer ${expected}, returned ${got}`,
  notANumber: {
    string: "That is a string. Return the number itself, without turning it into text.",
    none: "Nothing came back from solution. It must return the number of sheep: printing it is not enough.",
    other: "solution must return one number, the most sheep that can be gathered.",
  },
  causes: {
    syntax: "The code does not compile.",
    "no-solution": "There is no function solution(info, edges) to call.",
    import: "It imports a name that its module does not have.",
    unsupported: "It uses something that this checker cannot run. That does not make it wrong.",
    refused: "It could not be read or run.",
    exception: "It stopped with an error on this tree.",
    recursion: "Its recursion goes too deep on this tree, and probably never ends.",
    memory: "It ran out of memory on this tree.",
    exit: "It ended the program on this tree instead of returning an answer.",
  },
  unboundLocal: "To assign to a variable from outside the function, first declare it nonlocal or global.",
  /** @param {number[]} lines */
  dropped: (lines) =>
    `Your own input, output and test calls were left out (${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}). Delete them before you submit: what they leave in a global variable can spoil the real answers.`,
  /** @type {(bracket: string, line: number) => string} */
  unclosed: (bracket, line) => `A ${bracket} is never closed, most likely the one on line ${line}.`,
  /** @param {number} surplus */
  braces: (surplus) =>
    surplus > 0
      ? `It opens ${counted(surplus, "more brace")} than it closes, so a } is missing.`
      : `It closes ${counted(-surplus, "more brace")} than it opens, so a { is missing or a } is extra.`,
  /** @type {Record<Note["kind"], (note: Note) => string>} */
  notes: {
    newer: ({ line, name, version, language }) =>
      `Line ${line} uses ${name}, which came in ${language} ${version}. The judge may be older, and reject it.`,
    missing: ({ line, name }) =>
      `Line ${line} imports ${name}, which is not available here and was skipped. If nothing uses it, delete it: the judge may lack it too.`,
    warning: ({ line, name }) => `The compiler warns about line ${line}: ${name}`,
    redefined: ({ line, first }) =>
      `solution is defined again on line ${line}, and that is the one that runs. The one on line ${first} was not checked.`,
    spaces: ({ line }) =>
      `Line ${line} is the first with a non-breaking or invisible space. It was checked with plain ones; replace them before you submit.`,
    encoding: ({ line }) =>
      `The file is not UTF-8, but perhaps CP949, so its comments or strings are garbled from line ${line}. Save it as UTF-8 to keep them.`,
    block: ({ line }) => `Only the block of code that starts on line ${line} was checked.`,
  },
  minimal: "No smaller tree was found that fails this way.",
  notMinimal: "Time ran out while shrinking it, so a smaller tree may fail too.",
  /** @param {number} tried */
  finished: (tried) =>
    tried ? `Correct on all ${counted(tried, "tree")} that it finished.` : "It finished no tree at all.",
  /** @type {(nodes: number, seconds: number) => string} */
  ranPast: (nodes, seconds) => `On this tree of ${nodes} nodes it was still running after ${seconds} s.`,
  /** @param {number} nodes */
  ranOutOfMemory: (nodes) => `On this tree of ${nodes} nodes it ran out of memory.`,
  speedTitle: "Speed",
  /** @param {number} seconds */
  wouldTake: (seconds) =>
    `On the worst legal tree it would take about ${roughly(seconds)}, an estimate from smaller trees.`,
  memo: {
    once: "Once, before the search",
    each: "First in each call. mask holds the visited nodes: pass on mask | 1 << child",
    value: "return 0, if it returns a count",
  },
  /** @type {(calls: number, sets: number) => string} */
  repeats: (calls, sets) =>
    `A plain search makes ${counted(calls, "call")} here, yet they hold only ${counted(sets, "distinct set")} of nodes: it reaches each set again in every possible order. Remember the sets that you have explored, and skip the repeats.`,
  judge:
    "This tree is legal, but the contest's own tests may hold nothing like it, so the judge may well accept your code.",
  /** @param {number} calls */
  endless: (calls) =>
    `A plain search needs only ${counted(calls, "call")} here, so your solution has a loop that never ends, or does far more work than that.`,

  columns: { file: "File", verdict: "Verdict", details: "Counterexample or cause" },
  /** @type {(done: number, files: number) => string} */
  filesChecked: (done, files) => `${done} of ${files} files checked`,
  checking: "Checking",
  waiting: "Waiting",
  openRow: "Choose a file's name to see its code and its whole verdict.",
  closeTable: "Close the table",
  expected: "Answer",
  route: "Best route",
  staysAtRoot: "Stay at node 0",
  /** @param {number} line */
  line: (line) => `Line ${line}`,
  printed: "What it printed",
  watchFault: "Watch it go wrong",
  relatedLines: "Also see",
  watchOnTree: "Watch my code on this tree",
  /** @param {number} place On the best route, which is at most 17 long. */
  place: (place) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`,
  openTree: "Open this tree with its best route",
  openCompare: "Compare the strategies on this tree",
  /** @param {string} what */
  copyOf: (what) => `Copy ${what}`,

  /** @param {string} language */
  elsewhere: (language) => `This looks like ${language}, which cannot run in the page.`,
  elsewhereUnknown: "This language cannot run in the page, which takes Python, Java, C++ and JavaScript.",
  useTrees: "With nothing to install, you can add the trees below to the judge's own tests.",
  tellingTitle: "Any language: trees for the judge's own tests",
  telling:
    "Each of these breaks a different kind of solution. On Programmers, choose “테스트 케이스 추가하기” (add a test case) and copy in the three values.",
  watchTree: "Watch it",
  /** @type {Record<string, string>} The fault that each tree exposes. */
  exposes: {
    smallest: "Catches a best count that is only kept once a move is made, and so stays 0.",
    "one-wolf-too-many": "Catches a search that goes on when wolves equal sheep: > in place of ≥.",
    "best-per-node": "Catches keeping one best count for each node, in place of the set of visited nodes.",
    "go-back-up": "Catches a search that only goes down, and never walks back to another branch.",
    "greedy-lookahead": "Catches a greedy choice that looks only one step past each wolf.",
    "greedy-stale": "Catches counting the wolves above each sheep once, and never again as they are passed.",
    "equal-counts": "Catches a memo whose key is the node and the counts, which different sets can share.",
    shuffled:
      "Catches cleverer greedy rules, arrays too short for 17 nodes, and relying on the order of edges.",
    worst:
      "Tests speed alone. A right solution without a memo may time out here, and still pass at the judge.",
  },
  /** @type {Record<string, string>} The names of the trees that the gallery does not have. */
  traps: {
    shuffled: "17 nodes in no order, where greedy fails",
    "equal-counts": "Equal counts, different sets",
  },
};
