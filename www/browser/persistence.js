// Joins the session to the address: its link is opened, and from then on it follows the screen.

import { listingOf } from "../core/program.js";
import { isSameTree } from "../core/tree.js";
import { readLink } from "../state/link.js";
import { linkOf, showLink } from "../state/show-link.js";
import { loadTexts, TEXTS } from "../texts/index.js";
import { Address, isOurEntry } from "./address.js";

/** @import { Link } from "../state/link.js" */
/** @import { Session } from "../state/session.js" */

/** @returns {{ link?: Link, damage?: unknown, isEmbedded?: boolean }} */
export function readAddress() {
  try {
    const link = readLink(location.hash);
    return { link, isEmbedded: link?.embed };
  } catch (damage) {
    // A damaged link has no fields to ask, and a blog post still has room only for the player.
    return { damage, isEmbedded: /\bembed=1/.test(location.hash) };
  }
}

/** @param {Session} session */
export function connectAddress(session) {
  const first = readAddress();
  // The compact player keeps nothing.
  const address = first.isEmbedded ? undefined : new Address(session);

  /** @param {typeof first} found */
  function open({ link, damage }) {
    if (link) showLink(session, link);
    if (damage) session.notify(session.t.errors.describe(damage));
    else if (link?.tree && !link.source && !isOurEntry()) offerOwnTree(session);
    // A damaged link stays in the address bar, where it can be mended.
    address?.restart({ overwrite: !damage });
  }

  const [latest] = session.trees.saved.all;
  if (!first.link?.tree && latest) session.trees.show(latest.value);
  // After a reload, a strategy's own language is no more of a choice than it was before.
  const isOwnLanguage = first.link?.code === listingOf(first.link?.strategy ?? "frontier").language;
  if (first.link && isOurEntry() && isOwnLanguage && !first.link.source && !session.settings.code)
    first.link.code = undefined;
  if (!first.link?.tree && !first.link?.lesson && !first.damage) session.screen.offerWelcome();
  open(first);
  addEventListener("hashchange", async () => {
    // First, so that what the link has to say is said in its language. Opening it tells of a failure.
    const lang = readAddress().link?.lang;
    if (lang && !TEXTS[lang]) await loadTexts(lang).catch(() => {});
    const found = readAddress();
    if (found.isEmbedded || first.isEmbedded) return location.reload();
    open(found.link && isOurEntry() ? { link: upToDate(session, found.link) } : found);
  });
}

/**
 * Back and Forward are not meant to change the languages, or to take back moves and breakpoints.
 * @param {Session} session
 * @param {Link} link
 * @returns {Link}
 */
function upToDate(session, { tree = session.tree, ...link }) {
  const { breakpoints } = isSameTree(tree, session.tree) ? linkOf(session) : link;
  const moves = session.games.movesOn(tree) ?? link.moves;
  return { ...link, tree, breakpoints, moves, lang: undefined, code: link.source ? link.code : undefined };
}

/** @param {Session} session */
function offerOwnTree(session) {
  const { t, tree, trees, screen } = session;
  const [latest] = trees.saved.all;
  if (!latest || trees.saved.copiesOf(tree).length > 0 || screen.notice) return;
  session.notify(t.share.ownTreeKept, { label: t.share.backToOwnTree, run: () => trees.show(latest.value) });
}
