// A solution's own run, from its trace. It needs no runtime. The words are in www/texts/*/trace.js.
import { countFlock, isLost, MAX_NODES } from "../core/tree.js";
import { diagnosisText, traceTexts } from "../texts/trace.js";
import { arrival, lastWalk } from "./scene.js";
import { TraceLog } from "./trace-log.js";
import { TraceProgram } from "./trace-program.js";
import { valueText } from "./value-text.js";

/** @import { Diagnosis, Trace, TraceMoment } from "../core/trace.js" */
/** @import { Texts } from "../texts/index.js" */
/** @import { Cursor, Run, Snapshot, Source } from "./run.js" */

/**
 * @typedef {object} Extras
 * @property {Run["title"]} [title]
 * @property {Run["link"]} [link]
 * @property {import("../core/solve.js").Solution} [answer] The tree's, to set the result against.
 * @property {Diagnosis | null} [diagnosis] By default the trace's own, if the trace is whole.
 * @property {import("../check/runner.js").Fault} [fault] What ended the run, where no step shows it.
 */

/** How many values a sentence and a node's label have room for. */
const ROOM = { sentence: 8, label: 5 };
const LONGEST_LABEL = 9;
/** The ways of keeping a flock that a search changes in place. */
const MARKS = ["flags", "members", "changed"];

/** @implements {Run} */
export class TraceRun {
  #ownsTrace = true;
  #extras;
  #last;

  /**
   * @param {Run["tree"]} tree
   * @param {Source} source
   * @param {Trace} trace From now on the run's, to free.
   * @param {Extras} [extras]
   */
  constructor(tree, source, trace, extras = {}) {
    // A cut trace looks like an endless loop, but its tree may only be large.
    const { diagnosis = trace.totals.complete ? trace.diagnose() : null } = extras;
    // The run may have ended before the line at which its flock is read.
    if (trace.totals.calls === 0) trace.choose(undefined);
    this.#extras = { ...extras, diagnosis };
    this.tree = tree;
    this.trace = trace;
    this.title = extras.title;
    this.link = extras.link;
    this.diagnosis = diagnosis;
    this.faults = diagnosis?.lines;
    this.log = new TraceLog(trace);
    this.#last = trace.at(this.log.steps - 1);
    this.program = new TraceProgram(source, trace, this.log);
    /** Which of the trace's readings is drawn. */
    this.reading = trace.totals.reading ?? undefined;
  }

  /** @type {NonNullable<Run["withReading"]>} */
  withReading(place = 1) {
    const reading = this.trace.readings[place - 1] && place - 1;
    if (reading === this.reading) return this;
    this.#ownsTrace = false;
    this.trace.choose(reading);
    return new TraceRun(this.tree, this.program.source(), this.trace, this.#extras);
  }

  /**
   * Between two calls, as from one state of a queue to the next, the flock stays as the earlier left
   * it. Not so where the code marks and unmarks nodes, and its marks would say otherwise.
   * @param {number} step
   * @returns {TraceMoment}
   */
  #momentAt(step) {
    const moment = this.trace.at(step);
    const { way = "", meaning } = this.trace.readings[this.reading ?? -1] ?? {};
    const isBetween = !moment.call && moment.calls > 0 && moment.calls < this.log.calls;
    if (!isBetween || (meaning === "flock" && MARKS.includes(way))) return moment;
    const left = Math.max(...this.log.stack(step).map(({ leave }) => leave ?? 0));
    const { flock, call, sheep, wolves, enterable } = this.trace.at(left);
    return { ...moment, flock, call, sheep, wolves, enterable };
  }

  /** @type {Run["at"]} */
  at({ step }) {
    const moment = this.#momentAt(step);
    const { call, calls, pruned } = moment;
    const stack = call ? this.log.stack(call.enter) : [];
    const chooser = stack.at(call?.kind === "wolves" && stack.length > 1 ? -2 : -1);
    const scene = this.#sceneOf(moment, chooser);
    const narrate = (/** @type {Texts} */ t) => this.#tell(t, moment);
    const above = this.log.above(stack);
    return { step, stack, above, chooser, calls, pruned, scene, narrate, tone: this.#toneOf(moment) };
  }

  /** @type {(moment: TraceMoment, chooser: Snapshot["chooser"]) => Snapshot["scene"]} */
  #sceneOf(moment, chooser) {
    const { step, flock, call, enterable, best } = moment;
    const fault = this.#faultAt(step);
    if (!flock?.length) return fault && { visited: [], enterable: [], ...fault };
    const current = flock.find((node) => node === call?.node) ?? flock[flock.length - 1];
    const tried = (chooser ? this.log.moves(chooser.enter).slice(0, MAX_NODES) : []).flatMap(
      ({ kind, node, enter }) => (kind === "wolves" && node !== null && enter < step ? node : []),
    );
    return {
      visited: flock,
      current,
      enterable,
      best,
      lost: isLost(moment) && call?.kind === "wolves" ? current : undefined,
      closed: tried,
      walk: call?.enter === step && current === flock.at(-1) ? lastWalk(this.tree, flock) : undefined,
      ...fault,
    };
  }

  /** The move that the diagnosis is about, while its step is on show. @param {number} step */
  #faultAt(step) {
    const { finding } = this.diagnosis ?? {};
    if (step !== this.diagnosis?.step || typeof finding?.node !== "number") return undefined;
    const isMissed = finding.isMissed ?? "best" in finding;
    return isMissed ? { missed: finding.node } : { illegal: finding.node };
  }

  /** @type {(moment: TraceMoment) => Snapshot["tone"]} */
  #toneOf(moment) {
    const { step, event, flock } = moment;
    if (step === this.diagnosis?.step || event === "throw" || (flock?.length && isLost(moment)))
      return "prune";
    if (this.log.rises.some((rise) => rise.step === step)) return "best";
    return event === "return" ? "leave" : "enter";
  }

  /**
   * @param {Texts} t
   * @param {TraceMoment} moment
   */
  #tell(t, moment) {
    const { step, event, line, value } = moment;
    const say = traceTexts(t).narration;
    if (step === this.diagnosis?.step) return diagnosisText(t, this.diagnosis);
    if (step === this.log.steps - 1) return this.ending(t).text;
    const { name } = this.program.framesAt(step).open.at(-1) ?? { name: "" };
    const news = this.#newsOfFlock(t, moment);
    if (event === "call") return `${say.call(name)} ${news}`.trim();
    if (event === "throw") return say.thrown(name, this.#errorOf(moment));
    const changed = this.program.changed({ step });
    const before = news || (changed.length > 0 ? say.changed(changed) : "");
    if (event === "line") return `${before} ${say.line(line)}`.trim();
    const isVoid = !value || value.tag === "none" || (value.tag === "opaque" && value.text === "undefined");
    const text = isVoid ? undefined : valueText(value, this.program.language, ROOM.sentence);
    return `${before} ${say.returns(name, text)}`.trim();
  }

  /**
   * How the flock on the pasture differs from that of the step before.
   * @param {Texts} t
   * @param {TraceMoment} moment
   */
  #newsOfFlock(t, { step, flock }) {
    const say = traceTexts(t).narration;
    if (!flock?.length) return "";
    const before = (step > 0 && this.#momentAt(step - 1).flock) || [];
    const gained = flock.filter((node) => !before.includes(node));
    const gone = before.filter((node) => !flock.includes(node));
    const animals = countFlock(this.tree, flock);
    const lost = isLost(animals) ? ` ${say.lost}` : "";
    if (gained.length + gone.length === 0) return "";
    if (gained.length + gone.length > 1) return say.flockIs(flock, animals) + lost;
    if (gone.length > 0) return say.leaves(gone[0]);
    return say.joins({ ...arrival(this.tree, gained), ...animals }) + lost;
  }

  /** @param {TraceMoment} moment */
  #errorOf({ value }) {
    return value && "text" in value ? value.text.slice(0, 300) : "";
  }

  /**
   * What came of the run.
   * @param {Texts} t
   * @returns {{ kind: "right" | "wrong" | "crashed" | "cut" | "unknown", text: string }}
   */
  ending(t) {
    const say = traceTexts(t).ending;
    const { answer, fault } = this.#extras;
    const last = this.#last;
    if (!this.log.complete && !fault) return { kind: "cut", text: say.cut(this.log.steps) };
    if (!this.log.complete || last.event !== "return" || !last.value)
      return { kind: "crashed", text: say.crashed(this.#errorOf(last) || fault?.message) };

    const got = valueText(last.value, this.program.language, ROOM.sentence);
    const number = last.value.tag === "number" ? Number(got) : undefined;
    if (answer?.proven && number === answer.best) return { kind: "right", text: say.right(got) };
    // Only the checker can say what a judge makes of a number of some other type.
    if (answer?.proven && !Number.isNaN(number)) return { kind: "wrong", text: say.wrong(got, answer.best) };
    return { kind: "unknown", text: say.returned(got) };
  }

  /** @type {NonNullable<Run["says"]>} */
  says(t) {
    const { notices } = traceTexts(t);
    const notEntered = this.reading === undefined ? () => notices.noFlock : notices.notEntered;
    return { ...notices, notEntered, editing: this.ending(t).text };
  }

  /** @type {NonNullable<Run["labels"]>} */
  labels({ step }, name) {
    return this.trace.layer(step, this.layerNamed(step, name) ?? name)?.map((value) => {
      if (!value) return undefined;
      if (value.tag === "bool") return value.value ? "✓" : undefined;
      const text = valueText(value, this.program.language, ROOM.label).replaceAll(", ", ",");
      return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
    });
  }

  /**
   * A link has lost its capitals.
   * @type {(step: number, name: string) => string | undefined}
   */
  layerNamed(step, name) {
    const names = this.trace.visible(step).map(([other]) => other);
    return names.includes(name) ? name : names.find((other) => other.toLowerCase() === name);
  }

  /** The variables that say something of each node. @param {Cursor} cursor */
  layers({ step }) {
    const flocks = this.trace.readings.map(({ variable }) => variable);
    return this.trace.visible(step).flatMap(([name, value]) => {
      // A short list that keeps its length, such as (sheep, wolves), holds nodes only by chance.
      const isShort = value.tag === "list" && value.length < this.tree.info.length;
      const isRecord = isShort && !flocks.includes(name) && !this.program.habits.resized.has(name);
      return !isRecord && this.trace.layer(step, name) ? name : [];
    });
  }

  /** @type {Run["jump"]} */
  jump({ step }, jump, direction, nodes, lines = new Set()) {
    if (jump === "breakpoint" && nodes.size + lines.size === 0) return undefined;
    const place = this.trace.jump(step, jump, direction, { nodes: [...nodes], lines: [...lines] });
    return place === undefined ? undefined : { step: place };
  }

  /** @type {Run["bars"]} */
  bars(from, span, columns) {
    return this.trace.bars(from, span, columns);
  }

  free() {
    if (this.#ownsTrace) this.trace.free();
  }
}
