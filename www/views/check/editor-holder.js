import { declaresSolution, MAX_SOURCE_BYTES } from "../../check/source.js";
import { checkTexts } from "../../texts/check.js";
import { openPaste } from "../shell/clipboard.js";

/** @import { Desk } from "./desk.js" */

/** Puts the editor in the page, and sends it any solution that is dropped or pasted beside it. */
export class EditorHolder {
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
    if (!this.#isInEditor(event) && declaresSolution(text) && this.#claim(event)) this.#desk?.takeText(text);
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
