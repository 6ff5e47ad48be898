// Keeps the address in step with the session.
import { readLink, writeLink } from "./link.js";

/** Browsers limit how often the address may change. */
const WRITE_DELAY_MS = 400;

/** @param {import("./session.js").Session} session */
export function connectPersistence(session) {
  function open() {
    try {
      const {
        tree = session.tree,
        strategy,
        step = 0,
        code,
        lang = session.lang,
        mode = "watch",
      } = readLink(location.hash) ?? {};
      session.showTree(tree, strategy);
      session.update({ code, lang, mode });
      session.seek(step);
    } catch (error) {
      session.notify(session.t.errors.describe(/** @type {any} */ (error)));
    }
  }
  open();
  addEventListener("hashchange", open);

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  session.subscribe(() => {
    if (timer) return;
    timer = setTimeout(() => {
      timer = undefined;
      const { tree, strategy, step, code, lang, mode } = session;
      history.replaceState(null, "", writeLink({ tree, strategy, step, code, lang, mode }));
    }, WRITE_DELAY_MS);
  });
}
