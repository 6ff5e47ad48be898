// Check mode: the editor on one side, and what came of the code on the other.
import { html, nothing } from "lit-html";
import { declaresSolution, MAX_SOURCE_BYTES, readSolutionFile, tidySource } from "../../check/source.js";
import { isCoreError } from "../../core/errors.js";
import { LAUNCHERS } from "../../runtimes/launchers.js";
import { Batch } from "../../state/batch.js";
import { Checking } from "../../state/checking.js";
import { watchMyCode } from "../../state/my-actions.js";
import { Solutions } from "../../state/solutions.js";
import { checkTexts } from "../../texts/check.js";
import { attach } from "../parts/attach.js";
import { icon } from "../parts/icons.js";
import { openPaste } from "../shell/clipboard.js";
import { batchTable } from "./batch.js";
import { Editor } from "./editor.js";
import { describeError, report } from "./report.js";
import SAMPLE from "./sample.py?raw";
import { solutionsDialog } from "./solutions.js";
import { tellingTrees } from "./trees.js";
import "./check.css";

/** @typedef {import("../../state/session.js").Session} Session */

/** On a narrow screen the report is beneath the editor. */
const revealReport = () =>
  requestAnimationFrame(() => document.querySelector(".check .report")?.scrollIntoView({ block: "nearest" }));

/** What lasts from the first visit to this mode until the page is closed. */
class Desk {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.solutions = session.part(Solutions);
    this.checking = new Checking(session, LAUNCHERS);
    this.batch = new Batch(LAUNCHERS, () => session.changed());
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

/** Puts the editor in the page, and sends it any solution that is dropped or pasted beside it. */
class EditorHolder {
  /** @type {Desk | undefined} */
  #desk;
  #listening = new AbortController();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    // In the capture phase, ahead of the editor's own handlers and of the page's reader of trees.
    const options = { capture: true, signal: this.#listening.signal };
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
      options,
    );
    addEventListener("drop", this.#drop, options);
    addEventListener("paste", this.#paste, options);
  }

  /** @param {DragEvent} event */
  #drop = async (event) => {
    const desk = this.#desk;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return this.#takeText(event, event.dataTransfer);
    if (!desk || !this.#claim(event)) return;
    // `open` says why a file cannot be read.
    const isSolution = (/** @type {File} */ file) =>
      file
        .slice(0, MAX_SOURCE_BYTES)
        .text()
        .then(
          (text) => declaresSolution(text) || text.includes("\0"),
          () => true,
        );
    if (this.#isInEditor(event) || (await Promise.all(files.map(isSolution))).includes(true))
      desk.open(files);
    else openPaste(desk.session, files);
  };

  /** @param {ClipboardEvent} event */
  #paste = (event) => this.#takeText(event, event.clipboardData);

  /**
   * Any other text goes on to the page's reader of trees.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #takeText(event, data) {
    const text = data?.getData("text/plain") ?? "";
    if (!this.#isInEditor(event) && declaresSolution(text) && this.#claim(event))
      this.#desk?.take(tidiedOrAsItIs(text));
  }

  /** @param {Event} event */
  #isInEditor(event) {
    return event.composedPath().includes(this.element);
  }

  /** @param {Event} event */
  #claim(event) {
    if (this.#desk?.session.screen.dialog) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  /** @param {Desk} desk */
  update(desk) {
    this.#desk = desk;
    const { editor, checking, session } = desk;
    if (!this.element.firstChild) this.element.append(editor.view.dom);
    editor.show(desk.solutions);
    const result = checking.isOutdated ? undefined : checking.ending.result;
    const faultyLines = result?.diagnosis?.lines ?? (result?.line ? [result.line] : []);
    editor.configure({ language: checking.language, texts: checkTexts(session), faultyLines });
  }

  dispose() {
    this.#listening.abort();
  }
}

/** @param {Desk} desk */
function toolbar(desk) {
  const { checking, session } = desk;
  const t = checkTexts(session);
  const { isRunning } = desk;
  const canWatch = checking.language !== undefined && !checking.runsElsewhere && !isRunning;
  function chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.onchange = () => desk.open([...(input.files ?? [])]);
    input.click();
  }
  return html`<div class="toolbar row wrap">
    <div class="row grow">
      <h2 class="visually-hidden">${t.editor}</h2>
      <button class="quiet solution-name" aria-haspopup="dialog" title=${t.solutions.title} @click=${() => session.screen.showDialog(solutionsDialog)}>
        <span>${desk.solutions.current?.name || t.solutions.title}</span>${icon("down")}
      </button>
      ${checking.language ? html`<span class="language">${t.languages[checking.language]}</span>` : nothing}
    </div>
    <div class="row">
      <button @click=${chooseFile}>${t.openFile}</button>
      <button aria-disabled=${!canWatch} title=${t.watchHint} @click=${() => canWatch && watchMyCode(session)}>${t.watch}</button>
      <button aria-disabled=${!isRunning} @click=${() => desk.stop()}>${t.stop}</button>
      <button class="primary" aria-disabled=${isRunning} @click=${desk.run}>${t.run}</button>
    </div>
  </div>`;
}

/** @param {Session} session */
export function check(session) {
  const desk = session.part(Desk);
  const { checking, editor } = desk;
  const t = checkTexts(session);
  const actions = {
    goToLine: (/** @type {number} */ line) => editor.goToLine(line),
    run: desk.run,
    loadSample() {
      desk.take({ source: t.sampleComment + SAMPLE }, t.solutions.sample);
      /** @type {HTMLElement | null} */ (document.querySelector(".check .toolbar .primary"))?.focus();
    },
  };
  /** @param {import("../../state/batch.js").Row} row */
  function openRow({ name, source = "", ending }) {
    desk.solutions.view(source, name);
    checking.startAfresh(ending);
    revealReport();
  }
  const cannotRunHere =
    checking.runsElsewhere || (!checking.isOutdated && checking.ending.result?.verdict === null);
  return html`<div class="check">
    <section class="panel">
      ${toolbar(desk)}
      <div class="editor" ${attach(EditorHolder, desk)}></div>
      <p id="editor-keys" class="footnote muted">${t.editorKeys}</p>
      ${desk.solutions.isKept ? nothing : html`<p class="footnote" role="alert">${t.notSaved}</p>`}
    </section>
    <div class="findings">
      ${batchTable(session, desk.batch, checking.source, openRow)}
      ${desk.batch.rows.length > 0 && !checking.source.trim() ? nothing : report(session, checking, actions)}
      ${tellingTrees(session, cannotRunHere)}
    </div>
  </div>`;
}
