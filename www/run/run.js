// What Watch shows. Views know a run by these types alone, whether a strategy or a trace made it.

/** @import { Language } from "../core/languages.js" */
/** @import { Call, Jump, Log } from "../core/log.js" */
/** @import { Texts } from "../texts/index.js" */
/** @import { Scene } from "./scene.js" */

/**
 * Where every panel is.
 * @typedef {object} Cursor
 * @property {number} step
 * @property {number} [line] One of the step's lines, from 0. Unset shows the whole step, at its last line.
 * @property {number} [frame] The depth of the frame whose variables show. Unset means the innermost.
 */

/**
 * @typedef {object} Run
 * @property {import("../core/tree.js").Tree} tree
 * @property {import("../core/log.js").Strategy} [strategy]
 * @property {RunLog} log
 * @property {Program} program
 * @property {(cursor: Cursor) => Snapshot} at
 * @property {(cursor: Cursor, jump: Jump, direction: 1 | -1, nodes: ReadonlySet<number>,
 *   lines?: ReadonlySet<number>) => Cursor | undefined} jump The sets are breakpoints.
 * @property {(from: number, span: number, columns: number) => Int32Array | undefined} bars For the timeline's painter.
 * @property {() => void} free
 * @property {Promise<Run>} [next] A run that takes time to make starts as a stand-in, whose narration
 *   says so. This gives what takes its place, be that another stand-in that tells of a failure.
 * @property {boolean} [isStandIn]
 *
 * The rest is for a solution's own run.
 * @property {import("../core/trace.js").Trace} [trace]
 * @property {(t: Texts) => string} [title]
 * @property {{ source: string, code?: Language }} [link] What a link needs to make the run again.
 * @property {[right: string, wrong: string]} [change] The line by which a lesson's broken solution and its fix differ.
 * @property {number[]} [faults] The lines at fault, from 1, the likeliest first.
 * @property {(place?: number) => Run} [withReading] The run that draws that reading, from 1, or none for 0.
 *   It takes over what this one had to free.
 * @property {(cursor: Cursor, variable: string) => Scene["labels"]} [labels]
 * @property {(t: Texts) => Says} [says]
 */

/**
 * A run's own words, where those for a strategy would be untrue of it.
 * @typedef {{ editing: string, notEntered: (node: number) => string, pastTheCut?: string,
 *   noBreakpoints?: string, most?: string }} Says
 */

/**
 * A call of a solution whose flock is not read has no node, and goes by its function's name.
 * @typedef {Omit<Call, "node"> & { node: number | null, name?: string }} RunCall
 * @typedef {Pick<Log, "steps" | "calls" | "pruned" | "complete" | "rises" | "stepOfCall">
 *   & Record<"stack" | "moves", (step: number) => RunCall[]>} RunLog
 */

/**
 * The state of a run at a cursor.
 * @typedef {object} Snapshot
 * @property {number} step The last step that has happened: at a line, that may be the one before the cursor's.
 * @property {RunCall[]} stack The calls that the search tree shows as open, root first.
 * @property {RunCall} [chooser] The call whose moves a click in the pasture picks among.
 * @property {number} calls So far.
 * @property {number} pruned So far.
 * @property {Scene} [scene] Without one, the pasture shows the bare tree.
 * @property {(t: Texts) => string} narrate
 * @property {"enter" | "prune" | "best" | "leave"} tone
 * @property {number} [above] Open calls that `stack` has no room for.
 * @property {{ label: (t: Texts) => string, run: () => void }} [action] A button beside the narration.
 */

/**
 * @typedef {object} Program
 * @property {Language} language The one that it is shown in, unless the user chooses another.
 * @property {(wanted?: Language) => Source} source The same object for the same text.
 * @property {(step: number) => number} lineCount
 * @property {(cursor: Cursor, source: Source) => Marks} marks
 * @property {(cursor: Cursor) => { name: string, node?: number, count?: number }[]} frames Outermost first.
 *   One with a `count` stands for that many.
 * @property {(cursor: Cursor) => { own: Variable[], shared: Variable[] }} variables Those of the cursor's frame.
 * @property {(cursor: Cursor, t: Texts) => string} explain A sentence to stand beside the Line control.
 * @property {(source: Source, t: Texts) => string | undefined} warning
 */

/**
 * @typedef {{ language: Language, text: string }} Source
 * @typedef {object} Marks Rows of a source, from 0.
 * @property {number[]} current
 * @property {number[]} ran Earlier in the same step.
 * @property {number} header The first row of the current function.
 * @typedef {object} Variable
 * @property {string} name
 * @property {"number" | "flags" | "mask" | "masks" | "nodes" | "table" | "tagged"} kind Says what `value` is, and how it is drawn.
 * @property {string} [scope] The function that it belongs to, if not a global.
 * @property {any} value
 * @property {any} [before] What a change is marked against. Unset if the variable is new.
 */

/**
 * The line after or before a cursor's, in the next or the last step if need be.
 * @param {Run} run
 * @param {Cursor} cursor
 * @param {1 | -1} direction
 * @returns {Cursor | undefined}
 */
export function nextLine({ log, program }, { step, line = program.lineCount(step) - 1 }, direction) {
  const [nearLine, nearStep] = [line + direction, step + direction];
  if (nearLine >= 0 && nearLine < program.lineCount(step)) return { step, line: nearLine };
  if (nearStep < 0 || nearStep >= log.steps) return undefined;
  return { step: nearStep, line: direction > 0 ? 0 : program.lineCount(nearStep) - 1 };
}
