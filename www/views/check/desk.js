// Check mode's actions, and its editor, which lasts until the page is closed.
import { readSolutionFile, tidySource } from "../../check/source.js";
import { isCoreError } from "../../core/errors.js";
import { Batch } from "../../state/batch.js";
import { Checking } from "../../state/checking.js";
import { Solutions } from "../../state/solutions.js";
import { checkTexts } from "../../texts/check.js";
import { Editor } from "./editor.js";
import { describeError } from "./report.js";

/** @import { Session } from "../../state/session.js" */

/** On a narrow screen the report is beneath the editor. */
const revealReport = () =>
  requestAnimationFrame(() => document.querySelector(".check .report")?.scrollIntoView({ block: "nearest" }));

export class Desk {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.solutions = session.part(Solutions);
    this.checking = session.part(Checking);
    this.batch = session.part(Batch);
    this.editor = new Editor({
      onEdit: (text) => this.solutions.edit(text),
      onRun: this.run,
    });
  }

  get isRunning() {
    return this.checking.progress !== undefined || this.batch.isRunning;
  }

  run = async () => {
    if (this.isRunning) return;
    this.editor.show(this.solutions);
    this.tidy();
    const finished = this.checking.start();
    revealReport();
    await finished;
    if (!this.editor.view.hasFocus) revealReport();
  };

  stop() {
    this.checking.stop();
    this.batch.stop();
  }

  /**
   * Opens what has been brought as a solution of its own, so that nothing of the user's is lost.
   * @param {{ source: string, notes?: import("../../check/runner.js").Note[] }} code
   * @param {string} [name]
   */
  take({ source, notes = [] }, name) {
    const { session, solutions } = this;
    const t = checkTexts(session);
    const { current: before } = solutions;
    solutions.take(source, name);
    const hasLeft = before?.id && before.value.trim() && before.id !== solutions.current?.id;
    const news = [...notes.map(({ kind }) => t.tidied[kind]), ...(hasLeft ? [t.solutions.kept] : [])];
    const back = { label: t.solutions.back, run: () => solutions.open(before) };
    if (news.length > 0) session.notify(news.join(" "), hasLeft ? back : undefined);
  }

  /** @param {string} text Pasted or dropped beside the editor. */
  takeText(text) {
    this.take(tidiedOrAsItIs(text));
  }

  /** @param {import("../../state/batch.js").Row} row */
  openRow = ({ name, source = "", ending }) => {
    this.solutions.view(source, name);
    this.checking.startAfresh(ending);
    revealReport();
  };

  /** What is checked is the very text that will be copied out. */
  tidy() {
    const { session, editor } = this;
    const before = editor.text;
    const { source, notes = [] } = tidiedOrAsItIs(before);
    if (source === before) return;
    editor.replace(source);
    const { openings } = this.solutions;
    const run = () => openings === this.solutions.openings && editor.replace(before);
    const news = notes.map(({ kind }) => checkTexts(session).tidied[kind]).join(" ");
    if (news) session.notify(news, { label: session.t.editing.undo, run });
  }

  /** One file goes to the editor, and several to a table. @param {File[]} files */
  async open(files) {
    if (files.length > 1) {
      this.checking.stop();
      return this.batch.start(files);
    }
    try {
      if (files[0]) this.take(await readSolutionFile(files[0]), files[0].name);
    } catch (error) {
      if (!isCoreError(error)) throw error;
      this.session.notify(describeError(this.session, error));
    }
  }
}

/**
 * A text that cannot be read is kept whole, and checking it says why.
 * @type {(text: string) => Parameters<Desk["take"]>[0]}
 */
function tidiedOrAsItIs(text) {
  try {
    return tidySource(text);
  } catch (error) {
    if (isCoreError(error)) return { source: text };
    throw error;
  }
}
