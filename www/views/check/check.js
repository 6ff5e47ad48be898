// Check mode: the editor on one side, and what came of the code on the other.
import { html, nothing } from "lit-html";
import { declaresSolution, MAX_SOURCE_BYTES, readSolutionFile, tidySource } from "../../check/source.js";
import { isCoreError } from "../../core/errors.js";
import { LAUNCHERS } from "../../runtimes/launchers.js";
import { Batch } from "../../state/batch.js";
import { Checking } from "../../state/checking.js";
import { checkTexts } from "../../texts/check.js";
import { attach } from "../parts/attach.js";
import { openPaste } from "../shell/clipboard.js";
import { batchTable } from "./batch.js";
import { Editor } from "./editor.js";
import { describeError, report } from "./report.js";
import SAMPLE from "./sample.py?raw";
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
    this.checking = new Checking(LAUNCHERS, session.store, () => session.changed());
    this.batch = new Batch(LAUNCHERS, () => session.changed());
    this.editor = new Editor(this.checking.source, {
      onEdit: (text) => this.checking.edit(text),
      onRun: this.run,
    });
  }

  get isRunning() {
    return this.checking.progress !== undefined || this.batch.isRunning;
  }

  run = async () => {
    if (this.isRunning) return;
    // What is checked is the very text that will be copied out.
    const tidied = tidiedOrAsItIs(this.checking.source);
    if (tidied.source !== this.checking.source) this.replace(tidied);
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
   * @param {{ source: string, notes?: import("../../check/runner.js").Note[] }} code
   * @param {import("../../state/check-text.js").Ending} [ending] If it has been checked already.
   */
  replace({ source, notes = [] }, ending) {
    const { session, editor, checking } = this;
    const t = checkTexts(session);
    const before = checking.source;
    editor.replace(source);
    if (ending || before !== checking.source) checking.startAfresh(ending);
    const canUndo = before.trim() && before !== checking.source;
    const changes = notes.map(({ kind }) => t.tidied[kind]);
    const news = changes.length > 0 ? changes.join(" ") : canUndo && t.replaced;
    const undo = { label: session.t.editing.undo, run: () => editor.replace(before) };
    if (news) session.notify(news, canUndo ? undo : undefined);
  }

  /** One file goes to the editor, and several to a table. @param {File[]} files */
  async open(files) {
    if (files.length > 1) {
      this.checking.stop();
      return this.batch.start(files);
    }
    try {
      if (files[0]) this.replace(await readSolutionFile(files[0]));
    } catch (error) {
      if (!isCoreError(error)) throw error;
      this.session.notify(describeError(this.session, error));
    }
  }
}

/** A text that cannot be read is kept whole, and checking it says why. @param {string} text */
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
      this.#desk?.replace(tidiedOrAsItIs(text));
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
    // Another tab has changed the draft.
    if (editor.text !== checking.source) editor.replace(checking.source);
    const faultyLine = checking.isOutdated ? undefined : checking.ending.result?.line;
    editor.configure({ language: checking.language, texts: checkTexts(session), faultyLine });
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
  function chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.onchange = () => desk.open([...(input.files ?? [])]);
    input.click();
  }
  return html`<div class="toolbar row wrap">
    <div class="row grow">
      <h2>${t.editor}</h2>
      ${checking.language ? html`<span class="language">${t.languages[checking.language]}</span>` : nothing}
    </div>
    <div class="row">
      <button @click=${chooseFile}>${t.openFile}</button>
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
    loadSample() {
      desk.replace({ source: t.sampleComment + SAMPLE });
      /** @type {HTMLElement | null} */ (document.querySelector(".check .toolbar .primary"))?.focus();
    },
  };
  /** @param {import("../../state/batch.js").Row} row */
  function openRow({ source = "", ending }) {
    desk.replace({ source }, ending);
    revealReport();
  }
  const cannotRunHere =
    checking.runsElsewhere || (!checking.isOutdated && checking.ending.result?.verdict === null);
  return html`<div class="check">
    <section class="panel">
      ${toolbar(desk)}
      <div class="editor" ${attach(EditorHolder, desk)}></div>
      <p id="editor-keys" class="footnote muted">${t.editorKeys}</p>
      ${checking.isSaved ? nothing : html`<p class="footnote" role="alert">${t.notSaved}</p>`}
    </section>
    <div class="findings">
      ${batchTable(session, desk.batch, checking.source, openRow)}
      ${desk.batch.rows.length > 0 && !checking.source.trim() ? nothing : report(session, checking, actions)}
      ${tellingTrees(session, cannotRunHere)}
    </div>
  </div>`;
}
