import { count, short } from "./numbers.js";

export const shell = {
  title: "Sheep and Wolves",
  modesLabel: "Modes",
  modes: { watch: "Watch", play: "Play", compare: "Compare", check: "Check my code" },
  shortModes: { watch: "Watch", play: "Play", compare: "Compare", check: "Check" },
  welcome: {
    title: "Start here",
    rule: "Walk the tree from node 0, back and forth as you like. Every animal that you meet joins your flock, and once wolves ≥ sheep it is lost. How many sheep can you gather?",
    tour: "Take the tour",
    check: "Test my solution",
    close: "Hide this introduction",
  },
  panels: "Panels",
  tabs: { tree: "Tree", search: "Search tree", code: "Code" },
  menu: "Menu",
  trees: "Trees",
  present: "Present",
  stage: {
    shows: "What to show",
    acts: { search: "Search", route: "Best route", play: "Play" },
    exit: "Stop presenting",
  },
  help: "Help",
  otherLanguage: "한국어",
  close: "Close",
  dismiss: "Dismiss",
  done: "Done",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  copied: "Copied.",
  copyRefused: "The browser would not copy. Select the text and copy it by hand.",
  loading: "Loading…",
  loadFailed: "This part of the page could not be loaded. Check your connection.",
  reload: "Reload",
  /** @param {string} cause */
  coreFailed: (cause) =>
    `WebAssembly failed to load, and this page cannot search without it. Reload, or try a current browser. (${cause})`,
  count,
  short,
  /** @type {(total: number, isComplete: boolean) => string} */
  total: (total, isComplete) => (isComplete ? count(total) : `at least ${count(total)}`),
};
