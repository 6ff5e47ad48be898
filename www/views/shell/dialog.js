import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { attach } from "../parts/attach.js";
import { iconButton } from "../parts/icons.js";
import { notice } from "./notice.js";
import "./dialog.css";

/** @typedef {import("../../state/session.js").Session} Session */

/**
 * @param {Session} session
 * @param {NonNullable<Session["dialog"]>} dialog Gives the title and body, at every render.
 */
export function openDialog(session, dialog) {
  session.playback.pause();
  session.update({ dialog });
}

/** @param {Session} session */
export const closeDialog = (session) => session.update({ dialog: undefined });

class Modal {
  #opener = document.activeElement;

  /** @param {HTMLDialogElement} element */
  constructor(element) {
    element.showModal();
  }

  update() {}

  dispose() {
    // Not at once: until the dialog is gone, the page behind it cannot take the focus.
    queueMicrotask(() => this.#opener instanceof HTMLElement && this.#opener.focus());
  }
}

/** @param {Session} session */
export function dialog(session) {
  if (!session.dialog) return nothing;
  const { title, body } = session.dialog(session);
  const close = () => closeDialog(session);
  /** @param {MouseEvent} event */
  const closeFromBackdrop = (event) => event.target === event.currentTarget && close();
  return keyed(
    session.dialog,
    html`<dialog aria-labelledby="dialog-title" @close=${close} @mousedown=${closeFromBackdrop} ${attach(Modal, {})}>
      <div class="dialog-head row">
        <h2 id="dialog-title" class="grow">${title}</h2>
        ${iconButton("close", session.t.shell.close, close, { style: "quiet" })}
      </div>
      <div class="dialog-body">${body}</div>
      ${notice(session)}
    </dialog>`,
  );
}
