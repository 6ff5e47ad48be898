import { html, nothing } from "lit-html";
import { attach } from "../parts/attach.js";
import { iconButton } from "../parts/icons.js";
import { keyed } from "../parts/keyed.js";
import "./notice.css";

/** @import { Session } from "../../state/session.js" */

const SHORTEST_MS = 3000;
const MS_PER_CHARACTER = 70;
const MS_TO_DECIDE = 12_000;

/** A notice goes once there has been time to read it, but not from under the pointer or the focus. */
class Expiry {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {{ ms: number, dismiss: () => void }} props */
  update({ ms, dismiss }) {
    this.#timer ??= setInterval(
      () => this.#element.querySelector("button:is(:hover, :focus-visible)") || dismiss(),
      ms,
    );
  }

  dispose() {
    clearInterval(this.#timer);
  }
}

/**
 * A passing message, such as why an edit was refused. It takes room of its own, and so covers nothing.
 * @param {Session} session
 */
export function notice({ t, screen }) {
  const { text = "", action } = screen.notice ?? {};
  const dismiss = () => screen.showNotice(undefined);
  const act = () => {
    dismiss();
    action?.run();
  };
  const ms = SHORTEST_MS + MS_PER_CHARACTER * text.length + (action ? MS_TO_DECIDE : 0);
  const message = html`<div class="notice row" data-once ${attach(Expiry, { ms, dismiss })}>
    <p class="grow">${text}</p>
    ${action ? html`<button @click=${act}>${action.label}</button>` : nothing}
    ${iconButton("close", t.shell.dismiss, dismiss, { style: "quiet" })}
  </div>`;
  return html`<div class="notices" role="alert">${text ? keyed(screen.notice, message) : nothing}</div>`;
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
