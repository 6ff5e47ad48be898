// Shows a solution's own run in Watch: the learner's, or one that a link has brought.
import { freeFindings } from "../check/diagnose.js";
import { packSource, unpackSource } from "../check/packed-source.js";
import { cleanSource, detectLanguage } from "../check/source.js";
import { Tracer } from "../check/tracer.js";
import { isCoreError } from "../core/errors.js";
import { LANGUAGES } from "../core/languages.js";
import { StandIn } from "../run/stand-in.js";
import { TraceRun } from "../run/trace-run.js";
import { traceTexts } from "../texts/trace.js";
import { launcherOf } from "./check-text.js";

/** @import { Findings, Traced } from "../check/tracer.js" */
/** @import { Tree } from "../core/tree.js" */
/** @import { Cursor, Run, Source } from "../run/run.js" */
/** @import { Texts } from "../texts/index.js" */

/** @typedef {Pick<Run, "link" | "title"> & { source: Source, linkedStep?: number }} Subject What all runs of one solution share. */
/** @typedef {ReturnType<typeof traceTexts>["waiting"]} Words */

export class MyCode {
  /** @type {Source & { tracer: Tracer } | undefined} That of the solution last run. */
  #kept;
  /** @type {Findings | undefined} */
  #findings;
  /** @type {Map<string, Run["title"]>} The texts that the user has chosen to run on this visit. */
  #allowed = new Map();
  /** How much of a runtime has come. */
  #downloaded = 1;
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * Keeps what a check has traced, so that its verdict opens at once.
   * @param {Findings} findings
   */
  keep(findings) {
    if (this.#findings) freeFindings(this.#findings);
    this.#findings = findings;
  }

  /** @param {Source} source */
  #tracerOf({ language, text }) {
    const findings = this.#findings?.source === text ? this.#findings : undefined;
    if (findings) this.#findings = undefined;
    if (this.#kept?.text === text && this.#kept.language === language && !findings) return this.#kept.tracer;
    this.#kept?.tracer.free();
    const launcher = /** @type {import("./check-text.js").Launcher} */ (launcherOf(language));
    const launch = () =>
      launcher(text, (fraction) => {
        this.#downloaded = fraction;
        this.#session.changed();
      });
    this.#kept = { language, text, tracer: new Tracer(text, launch, findings) };
    return this.#kept.tracer;
  }

  /**
   * Runs a solution of the user's in Watch, on this tree and on those that follow it.
   * @param {Source} source
   * @param {{ title?: Run["title"], tree?: Tree, cursor?: Cursor, mode?: "watch" | "compare" }} [options]
   */
  async watch(source, { title, tree, cursor, mode = "watch" } = {}) {
    const { watch, trees, screen, tour } = this.#session;
    const link = { source: await packSource(source.text), code: source.language };
    this.#allowed.set(source.text, title);
    tour.close();
    // Whatever was on show must not start on the new tree.
    watch.follow((tree) => new StandIn(tree, { narrate: () => "" }));
    if (tree) trees.show(tree);
    watch.follow((tree) => this.#runOf({ source, link, title }, tree), cursor);
    screen.setMode(mode);
    screen.showTab("code");
  }

  /**
   * Takes over from the stand-in that a link's `source` has put in Watch.
   * @param {NonNullable<Run["link"]>} link
   */
  async open(link) {
    const { watch } = this.#session;
    const linkedStep = watch.goal.step;
    /** @type {(tree: Tree) => Run} */
    let makeRun;
    try {
      const text = cleanSource(await unpackSource(link.source));
      const source = {
        text,
        language: /** @type {Source["language"]} */ (link.code ?? detectLanguage(text)),
      };
      const title = this.#allowed.get(text) ?? ((/** @type {Texts} */ t) => traceTexts(t).panel.linked);
      makeRun = (tree) => this.#runOf({ source, link, title, linkedStep }, tree);
    } catch (error) {
      if (!isCoreError(error)) throw error;
      const { code, limit } = /** @type {any} */ (error);
      const why = telling((say) => (code === "SOURCE_TOO_LARGE" ? say.tooLarge(limit) : say.damaged));
      makeRun = (tree) => new StandIn(tree, { link, narrate: why, tone: "prune" });
    }
    if (watch.run.link === link) watch.follow(makeRun, watch.goal, watch.lens);
  }

  /** @type {(subject: Subject, tree: Tree) => Run} */
  #runOf(subject, tree) {
    const { language, text } = subject.source;
    if (!launcherOf(language)) {
      // A link may name no language, and its code be in none of ours: most of those look like Java.
      const source = { text, language: language in LANGUAGES ? language : "java" };
      return new StandIn(tree, { ...subject, source, narrate: telling((say) => say.notRunHere) });
    }
    const { name } = LANGUAGES[language];
    if (!this.#allowed.has(text))
      return this.#asking(subject, tree, (say) => [say.asks(name), say.run], "best");

    const wanted = new AbortController();
    const next = this.#tracerOf(subject.source)
      .trace(tree, wanted.signal, subject.linkedStep)
      .then(
        (traced) => {
          if (!wanted.signal.aborted) return this.#replay(subject, tree, traced);
          traced.trace?.free();
          return standIn;
        },
        (error) => this.#asking(subject, tree, (say) => [say.failed(error.message), say.retry], "prune"),
      );
    const narrate = telling((say) =>
      this.#downloaded < 1 ? say.downloading(name, Math.floor(this.#downloaded * 100)) : say.running,
    );
    /** @type {Run} */
    const standIn = new StandIn(tree, { ...subject, narrate, next, abort: () => wanted.abort() });
    return standIn;
  }

  /**
   * A stand-in with a button that runs the code.
   * @param {Subject} subject
   * @param {Tree} tree
   * @param {(say: Words) => [sentence: string, button: string]} words
   * @param {"best" | "prune"} tone
   */
  #asking(subject, tree, words, tone) {
    const run = () => {
      const { watch } = this.#session;
      this.#allowed.set(subject.source.text, subject.title);
      this.#downloaded = 1;
      watch.follow((tree) => this.#runOf(subject, tree), watch.goal, watch.lens);
    };
    const action = { label: telling((say) => words(say)[1]), run };
    return new StandIn(tree, { ...subject, narrate: telling((say) => words(say)[0]), action, tone });
  }

  /** @type {(subject: Subject, tree: Tree, traced: Traced) => Run} */
  #replay(subject, tree, { trace, outcome: { fault }, diagnosis }) {
    if (trace)
      return new TraceRun(tree, subject.source, trace, {
        ...subject,
        answer: this.#session.trees.answer,
        diagnosis,
        fault,
      });
    const narrate = telling((say) => {
      if (!fault || fault.cause === "memory") return say.noTrace;
      if (fault.cause === "unsupported") return say.unsupported(fault.message ?? "");
      return fault.cause === "no-solution" ? say.noSolution : say.neverStarted(fault.line, fault.message);
    });
    return new StandIn(tree, { ...subject, narrate, tone: "prune", faults: fault?.line ? [fault.line] : [] });
  }
}

/** @type {(sentence: (say: Words) => string) => (t: Texts) => string} */
const telling = (sentence) => (t) => sentence(traceTexts(t).waiting);
