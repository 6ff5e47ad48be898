import { html } from "lit-html";
import { watch } from "./watch.js";

/**
 * @typedef {import("../state/session.js").Session} Session
 * @typedef {import("../state/session.js").View} View
 */

/**
 * A view whose code is fetched when it is first shown.
 * @param {() => Promise<View>} load
 * @returns {View}
 */
export function lazy(load) {
  /** @type {View | undefined} */
  let view;
  /** @type {View} */
  const failure = ({ t }) =>
    html`<p class="placeholder" role="alert">
      ${t.shell.loadFailed} <button @click=${() => location.reload()}>${t.shell.reload}</button>
    </p>`;
  return (session) => {
    if (!view) {
      view = ({ t }) => html`<p class="placeholder muted">${t.shell.loading}</p>`;
      load()
        .catch(() => failure)
        .then((loaded) => {
          view = loaded;
          session.changed();
        });
    }
    return view(session);
  };
}

/**
 * In the header's order. A mode's view is the only child of `<main>`, a column that scrolls if it must.
 * @type {Partial<Record<Session["mode"], View>>}
 */
export const MODES = {
  watch,
  play: lazy(async () => (await import("./play/play.js")).play),
  compare: lazy(async () => (await import("./compare/compare.js")).compare),
  check: lazy(async () => (await import("./check/check.js")).check),
};
