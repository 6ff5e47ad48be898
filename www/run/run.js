// What Watch shows. Views know a run by these types alone, whether a strategy or a trace made it.

/** @import { Language } from "../core/languages.js" */
/** @import { Call, Jump, Log } from "../core/log.js" */
/** @import { Texts } from "../texts/index.js" */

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
 * @property {(cursor: Cursor, jump: Jump, direction: 1 | -1, breakpoints: ReadonlySet<number>) => Cursor | undefined} jump
 * @property {(from: number, span: number, columns: number) => Int32Array} bars For the timeline's painter.
 * @property {() => void} free
 * @property {Promise<Run>} [next] A run that takes time to make starts as a stand-in, whose narration
 *   says so. This gives what takes its place, be that another stand-in that tells of a failure.
 */

/** @typedef {Pick<Log, "steps" | "calls" | "pruned" | "complete" | "rises" | "stack" | "moves" | "stepOfCall">} RunLog */

/**
 * The state of a run at a cursor.
 * @typedef {object} Snapshot
 * @property {number} step The last step that has happened: at a line, that may be the one before the cursor's.
 * @property {Call[]} stack The calls that the search tree shows as open, root first.
 * @property {Call} [chooser] The call whose moves a click in the pasture picks among.
 * @property {number} calls So far.
 * @property {number} pruned So far.
 * @property {import("./scene.js").Scene} [scene] Without one, the pasture shows the bare tree.
 * @property {(t: Texts) => string} narrate
 * @property {"enter" | "prune" | "best" | "leave"} tone
 */

/**
 * @typedef {object} Program
 * @property {Language} language The one that it is shown in, unless the user chooses another.
 * @property {(wanted?: Language) => Source} source The same object for the same text.
 * @property {(step: number) => number} lineCount
 * @property {(cursor: Cursor, source: Source) => Marks} marks
 * @property {(cursor: Cursor) => { name: string, node?: number }[]} frames Outermost first.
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
 * @property {"number" | "flags" | "mask" | "masks" | "nodes" | "table"} kind Says what `value` is, and how it is drawn.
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
