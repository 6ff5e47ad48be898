import { lazy, withExtras } from "../parts/on-demand.js";
import { watch } from "../watch/watch.js";

/**
 * @typedef {import("../../state/session.js").Session} Session
 * @typedef {import("../../state/session.js").View} View
 */

/**
 * In the header's order. A mode's view is the only child of `<main>`, a column that scrolls if it must.
 * @type {Record<Session["mode"], View>}
 */
export const MODES = {
  watch,
  play: lazy(async () => (await import("../play/play.js")).play),
  compare: lazy(async () => (await import("../compare/compare.js")).compare),
  check: lazy(async () => (await withExtras(() => import("../check/check.js"))).check),
};
