import { html, nothing } from "lit-html";
import { attach } from "../parts/attach.js";
import { iconButton } from "../parts/icons.js";
import { keyed } from "../parts/keyed.js";
import { notice } from "./notice.js";
import "./dialog.css";

/** @typedef {import("../../state/session.js").Session} Session */

class Modal {
  #opener = document.activeElement;

  /** @param {HTMLDialogElement} element */
  constructor(element) {
    element.showModal();
  }

  dispose() {
    // Not at once: until the dialog is gone, the page behind it cannot take the focus.
    queueMicrotask(() => this.#opener instanceof HTMLElement && this.#opener.focus());
  }
}

/** @param {Session} session */
export function dialog(session) {
  if (!session.screen.dialog) return nothing;
  const { title, body } = session.screen.dialog(session);
  const close = () => session.screen.showDialog(undefined);
  /** @param {MouseEvent} event */
  const closeFromBackdrop = (event) => event.target === event.currentTarget && close();
  return keyed(
    session.screen.dialog,
    html`<dialog aria-labelledby="dialog-title" @close=${close} @mousedown=${closeFromBackdrop} ${attach(Modal, {})}>
      <div class="dialog-head row">
        <h2 id="dialog-title" class="grow">${title}</h2>
        ${iconButton("close", session.t.shell.close, close, { style: "quiet" })}
      </div>
      <div class="dialog-body holds-focus" tabindex="-1">${body}</div>
      ${notice(session)}
    </dialog>`,
  );
}
