// The way through the lessons' pages, and the quiz.
import { StandIn } from "../run/stand-in.js";
import { StrategyRun } from "../run/strategy-run.js";
import { FAULTS, LESSONS, PAGES, treeOfLesson } from "./lessons.js";
import { followPath, tellingStep } from "./navigation.js";
import { anyQuestion, questionOf } from "./questions.js";
import { Stage } from "./stage.js";

/** @import { Run } from "../run/run.js" */
/** @import { Page } from "./lessons.js" */
/** @import { Question } from "./questions.js" */

/** The lesson or quiz under way, which lasts until it is closed or its tree goes. */
export class Tour {
  /** @type {{ id: string, page: number } | undefined} */
  place;
  /** @type {{ asked: number, right: number } | undefined} */
  quiz;
  /** @type {(Question & { isOpen: boolean, picked?: number }) | undefined} */
  question;
  /** @type {Run | undefined} The run that the page or the question is about. */
  #run;
  /** @type {unknown} Watch's cursor at the place that the page describes. */
  #describes;
  /** @type {unknown} Watch's cursor when the tour was finished. */
  #endedAt;
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  get page() {
    return this.place && LESSONS[this.place.id].pages[this.place.page];
  }

  get isUnderWay() {
    return Boolean(this.place ?? this.quiz);
  }

  /** Strategies differ in their own languages, and a lesson keeps to one. */
  get language() {
    return this.place && /** @type {const} */ ("python");
  }

  /** Whether a clicker turns pages. It still does after the last one, until something else moves the run. */
  get takesClicks() {
    return this.isUnderWay || this.#endedAt === this.#session.watch.cursor;
  }

  /** Whether the screen shows the run that the page's text describes. */
  get isOnShow() {
    const { screen, watch } = this.#session;
    const strategy = this.#run?.strategy;
    const isSame = strategy ? watch.run.strategy === strategy : watch.run.title === this.#run?.title;
    return this.isUnderWay && screen.mode === "watch" && isSame && (!this.question?.isOpen || this.isTelling);
  }

  /** Whether the pasture still shows the very place that the text describes. */
  get isTelling() {
    const { watch, playback } = this.#session;
    return this.#describes === watch.cursor && !playback.isOnRoute && watch.selected === undefined;
  }

  /**
   * @param {string} id One of `LESSONS`.
   * @param {number} [page]
   * @param {{ asks?: boolean, step?: number }} [how] A link has a step, and skips the page's question.
   */
  open(id, page = 0, { asks = false, step = 0 } = {}) {
    const { screen, watch, trees } = this.#session;
    const shown = LESSONS[id].pages[page];
    const { strategy = watch.strategy, fault, tab = "tree" } = shown;
    this.close();
    screen.setMode("watch");
    watch.setStrategy(strategy);
    trees.show(fault ? FAULTS[fault].tree : treeOfLesson(id));
    watch.useTool("search");
    this.place = { id, page };
    this.#run = watch.run;
    screen.showTab(tab);
    this.#session.part(Stage).askFor(fault ? ["tree", "code"] : tab === "code" ? ["code", "stack"] : [tab]);
    const { log } = /** @type {StrategyRun} */ (watch.run);
    if (fault) this.#replay(shown, step);
    else if (asks && shown.asks)
      this.#ask(questionOf(log, /** @type {any} */ (followPath(log, shown.asks[1])), shown.asks[0]));
    else this.#goTo(shown);
  }

  /** @param {number | import("../run/run.js").Cursor} place */
  #describe(place) {
    const { watch } = this.#session;
    watch.seek(place);
    this.#describes = watch.cursor;
  }

  /** @param {Page} page One of a strategy. */
  #goTo({ at, statement, leaves }) {
    const { watch, playback } = this.#session;
    const { log, program } = /** @type {StrategyRun} */ (watch.run);
    if (at === "route") return playback.playRoute();
    const call = Array.isArray(at) ? followPath(log, at) : undefined;
    const arrival = call ? (leaves && call.leave) || tellingStep(call) : log.steps - 1;
    this.#describe((statement && program.find(statement, arrival)) || arrival);
  }

  /**
   * Shows a broken solution or its fix, which are fetched with their traces.
   * @param {Page} page
   * @param {number} step 0 for the one that the page is about.
   */
  #replay({ fault, at }, step) {
    const { watch, settings, tree } = this.#session;
    const language = settings.code === "java" ? "java" : "python";
    /** @type {Run["title"]} */
    const title = (t) => t.lessons[at === "fixed" ? "fixed" : "broken"];
    const next = import("../lessons/recordings.js")
      .then(async ({ fetchRecording, replay }) =>
        replay(tree, await fetchRecording(`${fault}.${at}.${language}`), { language, title }),
      )
      .catch(() => new StandIn(tree, { narrate: (t) => t.shell.loadFailed }));
    const waiting = [new StandIn(tree, { title, next, narrate: (t) => t.shell.loading })];
    // There is a trace for this tree alone.
    watch.follow((tree) => waiting.pop() ?? new StrategyRun(tree, watch.strategy));
    this.#run = watch.run;
    next.then((run) => {
      if (watch.run !== run || run instanceof StandIn) return;
      const own = run.diagnosis?.step ?? run.log.rises.at(-1)?.step ?? 0;
      this.#describe(own);
      if (step && step !== own) watch.seek(step);
    });
  }

  /** @param {Question | undefined} question */
  #ask(question) {
    if (!question) return;
    this.question = { ...question, isOpen: true };
    this.#session.screen.showTab("tree");
    this.#session.part(Stage).askFor(["tree"]);
    this.#describe(question.step);
  }

  /** @param {number} [picked] One of the choices. Without one, the answer is just shown. */
  answer(picked) {
    const { question, quiz, place } = this;
    if (!question?.isOpen) return;
    if (place) this.open(place.id, place.page);
    else this.#describe(question.step + 1);
    this.question = { ...question, isOpen: false, picked };
    if (quiz) this.quiz = { asked: quiz.asked + 1, right: quiz.right + Number(picked === question.answer) };
  }

  /** Asks about the tree on screen, and the strategy last chosen. */
  askAnother() {
    const { screen, watch, t } = this.#session;
    const { quiz = { asked: 0, right: 0 } } = this;
    this.close();
    screen.setMode("watch");
    watch.leaveSolution();
    watch.useTool("search");
    const question = anyQuestion(/** @type {StrategyRun} */ (watch.run).log, quiz.asked);
    if (!question) return this.#session.notify(t.lessons.nothingToAsk);
    [this.quiz, this.#run] = [quiz, watch.run];
    this.#ask(question);
  }

  /** Comes back to the page or the quiz, after the screen has moved on. */
  resume() {
    if (this.place) this.open(this.place.id, this.place.page, { asks: this.question?.isOpen });
    else this.askAnother();
  }

  /**
   * The page before or after the one on show, in this lesson or the next to it.
   * @param {1 | -1} direction
   * @returns {Tour["place"]}
   */
  neighbour(direction) {
    const { place } = this;
    return (
      place && PAGES[PAGES.findIndex(({ id, page }) => id === place.id && page === place.page) + direction]
    );
  }

  /** @param {1 | -1} direction Forward from a question shows its answer. */
  turn(direction) {
    if (direction > 0 && this.question?.isOpen && this.isOnShow) return this.answer();
    if (this.quiz) return direction > 0 ? this.askAnother() : undefined;
    const next = this.place ? this.neighbour(direction) : direction < 0 && PAGES.at(-1);
    if (next) this.open(next.id, next.page, { asks: direction > 0 });
    else if (direction > 0) {
      this.close();
      this.#endedAt = this.#session.watch.cursor;
      this.#session.notify(this.#session.t.lessons.finished);
    }
  }

  close() {
    this.place = this.quiz = this.question = undefined;
    this.#session.part(Stage).askFor([]);
  }
}
