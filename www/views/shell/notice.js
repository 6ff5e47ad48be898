import { html, nothing } from "lit-html";
import { attach } from "../parts/attach.js";
import { iconButton } from "../parts/icons.js";
import "./notice.css";

/** @typedef {import("../../state/session.js").Session} Session */

const SHORTEST_MS = 3000;
const MS_PER_CHARACTER = 70;

class Expiry {
  /** @type {Session["notice"]} */
  #notice;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Session} session */
  update(session) {
    if (session.notice === this.#notice) return;
    this.dispose();
    this.#notice = session.notice;
    // One that offers an action waits for an answer.
    if (!session.notice || session.notice.action) return;
    const readingTime = SHORTEST_MS + MS_PER_CHARACTER * session.notice.text.length;
    this.#timer = setTimeout(() => session.update({ notice: undefined }), readingTime);
  }

  dispose() {
    clearTimeout(this.#timer);
  }
}

/**
 * A passing message, such as why an edit was refused.
 * @param {Session} session
 */
export function notice(session) {
  const { text, action } = session.notice ?? {};
  const dismiss = () => session.update({ notice: undefined });
  const act = () => {
    dismiss();
    action?.run();
  };
  const message = html`<div class="notice row">
    <p class="grow">${text}</p>
    ${action ? html`<button @click=${act}>${action.label}</button>` : nothing}
    ${iconButton("close", session.t.shell.dismiss, dismiss, { style: "quiet" })}
  </div>`;
  return html`<div role="alert" ${attach(Expiry, session)}>${text ? message : nothing}</div>`;
}

/**
 * @param {Session} session
 * @param {string} text
 */
export async function copyText(session, text) {
  try {
    await navigator.clipboard.writeText(text);
    session.notify(session.t.shell.copied);
  } catch {
    session.notify(session.t.shell.copyRefused);
  }
}
