// Joins the session to what outlives it: the link in the address, and the user's stored work.

import { resumeLesson } from "../state/lessons.js";
import { readLink } from "../state/link.js";
import { isSameTree } from "../state/session.js";
import { Address, isOurEntry } from "./address.js";
import { keepOwnWork, ownChoices } from "./own-work.js";

/** @import { Link } from "../state/link.js" */
/** @import { Session } from "../state/session.js" */

/**
 * @param {Session} session
 * @param {Link} link
 */
export function showLink(session, link) {
  const { tree = session.tree, strategy = "frontier", step = 0, mode = "watch" } = link;
  const { code = session.code, lang = session.lang } = link;
  session.update({ code, lang, mode, lesson: undefined, tool: "seek", dialog: undefined, notice: undefined });
  if (link.lesson !== undefined && resumeLesson(session, link.lesson, link)) return;
  session.showTree(tree, strategy);
  session.seek(step);
  if (session.step < step) {
    session.notify(session.t.errors.describe({ code: "LINK_STEP_PAST_END", step, last: session.step }));
  }
}

/**
 * @param {string} hash
 * @returns {{ link?: Link, damage?: unknown }}
 */
function inspect(hash) {
  try {
    return { link: readLink(hash) };
  } catch (damage) {
    return { damage };
  }
}

/**
 * @param {Session} session
 * @returns {Link | undefined} The link, if it is to the compact player, which keeps nothing.
 */
export function connectPersistence(session) {
  const first = inspect(location.hash);
  if (first.link?.embed) {
    showLink(session, first.link);
    addEventListener("hashchange", () => location.reload());
    return first.link;
  }

  let isOpening = false;
  session.update(ownChoices());
  keepOwnWork(session, () => isOpening);
  const address = new Address(session);

  /** @param {ReturnType<typeof inspect>} found */
  function open({ link, damage }) {
    isOpening = true;
    if (link) showLink(session, link);
    isOpening = false;
    if (damage) session.notify(session.t.errors.describe(damage));
    else if (link?.tree && !isOurEntry()) offerOwnTree(session);
    // A damaged link stays in the address bar, where it can be mended.
    address.restart({ overwrite: !damage });
  }

  if (!first.link?.tree && session.ownTree) session.showTree(session.ownTree);
  open(first);
  addEventListener("hashchange", () => {
    const found = inspect(location.hash);
    if (found.link?.embed) return location.reload();
    // Back and Forward are not meant to change the languages.
    if (found.link && isOurEntry()) Object.assign(found.link, { lang: undefined, code: undefined });
    open(found);
  });
  return undefined;
}

/** @param {Session} session */
function offerOwnTree(session) {
  const { t, tree, ownTree } = session;
  if (!ownTree || isSameTree(ownTree, tree) || session.notice) return;
  session.notify(t.share.ownTreeKept, { label: t.share.backToOwnTree, run: () => session.showTree(ownTree) });
}
