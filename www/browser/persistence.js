// Joins the session to what outlives it: the link in the address, and the user's stored work.

import { readLink } from "../state/link.js";
import { isSameTree } from "../state/session.js";
import { showLink } from "../state/show-link.js";
import { Address, isOurEntry } from "./address.js";
import { keepOwnWork } from "./own-work.js";

/** @import { Link } from "../state/link.js" */
/** @import { Session } from "../state/session.js" */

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
  // A damaged link has no fields to ask, and a blog post still has room only for the player.
  if (first.link?.embed || (first.damage && /\bembed=1/.test(location.hash))) {
    if (first.link) showLink(session, first.link);
    else session.notify(session.t.errors.describe(first.damage));
    addEventListener("hashchange", () => location.reload());
    return first.link ?? {};
  }

  keepOwnWork(session);
  const address = new Address(session);

  /** @param {ReturnType<typeof inspect>} found */
  function open({ link, damage }) {
    if (link) showLink(session, link);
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
