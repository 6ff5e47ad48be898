import { count, counted } from "./numbers.js";

/** @typedef {import("../../run/run.js").RunCall} Call */

/** @param {Call} call */
const heading = ({ call, node, name }) =>
  `Call ${count(call)}${node === null ? `: ${name}` : ` enters node ${node}`}`;

/** @param {Call} call */
function facts({ kind, firstCall, calls, pruned, leave, node }) {
  const first = count(firstCall ?? 0);
  if (kind === "wolves") return "Pruned: wolves ≥ sheep.";
  if (kind === "no-sheep") return "Pruned: no sheep at or below it.";
  if (kind === "seen") return `Pruned: call ${first} had this set.`;
  if (node === null && kind === "first")
    return `${leave === null ? "At least " : ""}${counted(calls - 1, "call")} below.`;
  const totals = `${leave === null ? "At least " : ""}${counted(calls - 1, "call")} below, ${count(pruned)} pruned.`;
  const set = kind === "repeat" ? `Repeats the set of call ${first}.` : "A new set.";
  return calls > 1 ? `${set} ${totals}` : set;
}

export const search = {
  title: "Search tree",
  hint: "One shape per call. Click one to go there.",
  follow: "Follow the current call",
  firstVisit: "First visit",
  /** @type {Record<string, string>} */
  shortKinds: { wolves: "× eaten", "no-sheep": "× empty", seen: "× seen" },
  heading,
  facts,
  /** @param {Call} call */
  describe: (call) => `${heading(call)}. ${facts(call)}`,
  /** @type {(hidden: number, isAbove: boolean) => string} */
  stub: (hidden, isAbove) => (isAbove ? `${counted(hidden, "call")} above` : counted(hidden, "more move")),
};

export const timeline = {
  title: "Timeline",
  first: "first visit",
  repeat: "repeat",
  pruned: "pruned",
  best: "★ best rises",
  hint: "The whole search: drag to scrub, scroll to zoom",
  /** @type {(from: number, to: number) => string} */
  range: (from, to) => (from === to ? `Step ${count(from)}` : `Steps ${count(from)} to ${count(to)}`),
  /** @param {number} calls */
  folded: (calls) => `${counted(calls, "shared call")} folded above`,
  /** @type {(step: number, best: number) => string} */
  pointer: (step, best) => `Step ${count(step)} · best ${best}`,
  zoomIn: "Zoom the timeline in",
  zoomOut: "Zoom the timeline out",
  whole: "Show the whole timeline",
};
