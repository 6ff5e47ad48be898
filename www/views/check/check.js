// Check mode: the editor on one side, and what came of the code on the other.
import { html, nothing } from "lit-html";
import { checkSize, cleanSource, declaresSolution, MAX_SOURCE_BYTES } from "../../check/source.js";
import { isCoreError } from "../../core/errors.js";
import { LAUNCHERS } from "../../runtimes/launchers.js";
import { Checking } from "../../state/checking.js";
import { attach } from "../parts/attach.js";
import { openPaste } from "../shell/clipboard.js";
import { Editor } from "./editor.js";
import { describeError, report } from "./report.js";
import SAMPLE from "./sample.py?raw";
import { tellingTrees } from "./trees.js";
import "./check.css";

/** @typedef {import("../../state/session.js").Session} Session */

/** What lasts from the first visit to this mode until the page is closed. */
class Desk {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.checking = new Checking(LAUNCHERS, session.store, () => session.changed());
    this.editor = new Editor(this.checking.source, {
      onEdit: (text) => this.checking.edit(text),
      onRun: this.run,
    });
  }

  run = async () => {
    // On a narrow screen the report is beneath the editor.
    const reveal = () =>
      requestAnimationFrame(() =>
        document.querySelector(".check .report")?.scrollIntoView({ block: "nearest" }),
      );
    const finished = this.checking.start();
    reveal();
    await finished;
    if (!this.editor.view.hasFocus) reveal();
  };

  /** @param {string} text */
  replace(text) {
    const { session, editor } = this;
    const before = this.checking.source;
    editor.replace(text);
    if (!before.trim() || before === this.checking.source) return;
    session.notify(session.t.check.replaced, {
      label: session.t.editing.undo,
      run: () => editor.replace(before),
    });
  }

  /** @param {File} file */
  async open(file) {
    try {
      checkSize(file.size);
      this.replace(cleanSource(await file.text()));
    } catch (error) {
      this.session.notify(
        describeError(this.session, isCoreError(error) ? error : { code: "UNREADABLE_FILE" }),
      );
    }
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
    const isSolution =
      this.#isInEditor(event) ||
      (await files[0]
        .slice(0, MAX_SOURCE_BYTES)
        .text()
        .then(declaresSolution, () => true));
    if (isSolution) desk.open(files[0]);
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
    if (!this.#isInEditor(event) && declaresSolution(text) && this.#claim(event)) this.#desk?.replace(text);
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
    const faultyLine = checking.source === checking.checkedSource ? checking.ending.result?.line : undefined;
    editor.configure({ language: checking.language, texts: session.t.check, faultyLine });
  }

  dispose() {
    this.#listening.abort();
  }
}

/** @param {Desk} desk */
function toolbar(desk) {
  const { checking, session } = desk;
  const t = session.t.check;
  const isRunning = checking.progress !== undefined;
  function chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => input.files?.[0] && desk.open(input.files[0]);
    input.click();
  }
  return html`<div class="toolbar row wrap">
    <div class="row grow">
      <h2>${t.editor}</h2>
      ${checking.language ? html`<span class="language">${t.languages[checking.language]}</span>` : nothing}
    </div>
    <div class="row">
      <button @click=${chooseFile}>${t.openFile}</button>
      <button aria-disabled=${!isRunning} @click=${() => checking.stop()}>${t.stop}</button>
      <button class="primary" aria-disabled=${isRunning} @click=${desk.run}>${t.run}</button>
    </div>
  </div>`;
}

/** @param {Session} session */
export function check(session) {
  const desk = session.part(Desk);
  const { checking, editor } = desk;
  const t = session.t.check;
  const actions = {
    goToLine: (/** @type {number} */ line) => editor.goToLine(line),
    loadSample() {
      desk.replace(session.t.check.sampleComment + SAMPLE);
      /** @type {HTMLElement | null} */ (document.querySelector(".check .toolbar .primary"))?.focus();
    },
  };
  return html`<div class="check">
    <section class="panel">
      ${toolbar(desk)}
      <div class="editor" ${attach(EditorHolder, desk)}></div>
      <p id="editor-keys" class="footnote muted">${t.editorKeys}</p>
      ${checking.isSaved ? nothing : html`<p class="footnote" role="alert">${t.notSaved}</p>`}
    </section>
    <div class="findings">${report(session, checking, actions)} ${tellingTrees(session)}</div>
  </div>`;
}
