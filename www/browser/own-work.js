// The user's own trees and choices, kept in storage. A link changes neither.
import { validate } from "../core/tree.js";
import { isChoice } from "../state/link.js";
import { isSameTree } from "../state/session.js";
import { load, save } from "./storage.js";

/** @import { Tree } from "../core/tree.js" */
/** @import { Session } from "../state/session.js" */

const KEPT_TREES = 12;
const CHOICES = /** @type {const} */ (["lang", "code"]);

/** @returns {Tree[]} The latest first. */
export function ownTrees() {
  const stored = load("trees");
  return (Array.isArray(stored) ? stored : []).filter((tree) => {
    try {
      validate(tree);
      return true;
    } catch {
      return false;
    }
  });
}

/** @returns {Partial<Pick<Session, "lang" | "code">>} The languages that the user last chose. */
export function ownChoices() {
  const stored = CHOICES.map((field) => [field, load(field)]);
  return Object.fromEntries(stored.filter(([field, value]) => isChoice(String(field), value)));
}

/**
 * Gives the session its stored tree, and from then on saves what the user makes and chooses.
 * @param {Session} session
 * @param {() => boolean} isFromLink Whether the change being made is a link's doing.
 */
export function keepOwnWork(session, isFromLink) {
  [session.ownTree] = ownTrees();
  let hasWarned = false;
  const snapshot = ({ tree, ownTree, lang, code } = session) => ({ tree, ownTree, lang, code });
  let last = snapshot();

  session.subscribe(() => {
    const before = last;
    last = snapshot();
    if (isFromLink()) return;
    for (const field of CHOICES) {
      if (session[field] !== before[field]) save(field, session[field] ?? null);
    }
    if (!session.ownTree || session.ownTree === before.ownTree) return;
    // An edit replaces the tree that it was made to. Anything else leaves the earlier ones be.
    const replaced = session.tool === "edit" ? [session.ownTree, before.tree] : [session.ownTree];
    const others = ownTrees().filter((kept) => !replaced.some((tree) => isSameTree(tree, kept)));
    if (save("trees", [session.ownTree, ...others].slice(0, KEPT_TREES)) || hasWarned) return;
    hasWarned = true;
    // After whatever the action itself has to say.
    queueMicrotask(() => session.notify(session.t.share.notSaved));
  });
}
