// Pasting and dropping anywhere on the page. What reads the text is fetched when first needed.
import { whenFetched, withExtras } from "../parts/on-demand.js";
import "./clipboard.css";

/** @import { Session } from "../../state/session.js" */

/**
 * @param {Session} session
 * @param {string | File[]} [source] Without one, the Paste dialog opens.
 */
export function openPaste(session, source) {
  const fetching = withExtras(() => import("../dialogs/paste.js"));
  whenFetched(session, fetching, ({ receive }) => receive(session, source));
}

/** @param {Session} session */
export function listenForTrees(session) {
  /** Text fields have their own use for text. By the path, since an editor may have redrawn the target. */
  const isInField = (/** @type {Event} */ event) =>
    event
      .composedPath()
      .some((at) => at instanceof Element && at.matches("input, textarea, [contenteditable]"));
  /** @param {DataTransfer | null} data */
  const hasFiles = (data) => data?.types.includes("Files") ?? false;
  /** @param {boolean} isOver */
  function showDropZone(isOver) {
    if (isOver) document.body.dataset.dropHint = session.t.paste.dropHint;
    else delete document.body.dataset.dropHint;
  }

  addEventListener("paste", (event) => {
    if (!event.clipboardData || isInField(event)) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture.
    const text = event.clipboardData.getData("text/plain");
    openPaste(session, text || !hasFiles(event.clipboardData) ? text : [...event.clipboardData.files]);
  });
  addEventListener("dragover", (event) => {
    // In Check mode the file may well be a solution.
    const isForTrees = session.screen.mode !== "check" || session.screen.dialog !== undefined;
    showDropZone(isForTrees && hasFiles(event.dataTransfer));
    // Otherwise the browser would leave the page to show the file.
    if (!isInField(event) || hasFiles(event.dataTransfer)) event.preventDefault();
  });
  addEventListener("dragleave", () => showDropZone(false));
  addEventListener("drop", (event) => {
    showDropZone(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 && isInField(event)) return;
    event.preventDefault();
    openPaste(session, files.length > 0 ? files : event.dataTransfer?.getData("text/plain"));
  });
}
