import { count, short } from "./numbers.js";

export const controls = {
  title: "Playback",
  first: "First step",
  back: "Step back",
  play: "Play the search",
  pause: "Pause",
  forward: "Step forward",
  last: "Last step",
  speed: "Speed",
  /** @param {number} steps */
  stepsPerSecond: (steps) =>
    steps < 1 ? `1 step in ${1 / steps} s` : `${short(steps)} ${steps === 1 ? "step" : "steps"}/s`,
  faster: "Faster",
  /** @param {string} time */
  timeLeft: (time) => `${time} to go`,
  wholeSearch: "All in 10 s",
  step: "Step",
  call: "Go to call",
  calls: "Calls",
  pruned: "Pruned",
  jump: "Jump",
  jumps: {
    over: {
      label: "Over this call",
      forward: "Step over",
      back: "Step over backwards",
      noneAhead: "This is the last step.",
      noneBehind: "This is the first step.",
    },
    out: {
      label: "Out to its caller",
      forward: "Step out",
      back: "Step out backwards",
      noneAhead: "This is the first call: there is no caller to step out of.",
      noneBehind: "This is the first call: there is no caller to step out of.",
    },
    prune: {
      label: "To a prune",
      forward: "Next prune",
      back: "Previous prune",
      noneAhead: "There is no further prune.",
      noneBehind: "There is no earlier prune.",
    },
    best: {
      label: "To a rise of best",
      forward: "Next best",
      back: "Previous best",
      noneAhead: "best does not rise again.",
      noneBehind: "best has not risen before this step.",
    },
    breakpoint: {
      label: "To a breakpoint",
      forward: "Next breakpoint",
      back: "Previous breakpoint",
      noneAhead: "The search enters no breakpoint after this step.",
      noneBehind: "The search enters no breakpoint before this step.",
    },
  },
  setBreakpoints: "Set breakpoints on nodes",
  noBreakpoints: "Set a breakpoint on a node first.",
  pastTheCut: "Not in the recorded part: this tree is so large that the log is cut.",
  /** @type {(first: number, last: number) => string} */
  outOfRange: (first, last) => `Type a whole number from ${first} to ${count(last)}.`,
};
