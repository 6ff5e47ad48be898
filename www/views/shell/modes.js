import { html } from "lit-html";
import { keyed } from "../parts/keyed.js";
import { lazy, withExtras } from "../parts/on-demand.js";
import { watch } from "../watch/watch.js";

/**
 * A mode's view is the only child of `<main>`, a column that scrolls if it must.
 * @type {Record<import("../../state/screen.js").Mode, import("../../state/session.js").View>}
 */
export const MODE_VIEWS = {
  watch,
  play: lazy(async () => (await import("../play/play.js")).play),
  compare: lazy(async () => (await import("../compare/compare.js")).compare),
  check: lazy(async () => (await withExtras(() => import("../check/check.js"))).check),
};

/** Each mode has a `<main>` of its own, or it would open as far down as the last was scrolled. */
export const modeView = (/** @type {import("../../state/session.js").Session} */ session) =>
  keyed(session.screen.mode, html`<main tabindex="-1">${MODE_VIEWS[session.screen.mode](session)}</main>`);
