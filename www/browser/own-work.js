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

/** @returns {Session["choices"]} The languages that the user last chose. */
function ownChoices() {
  const stored = CHOICES.map((field) => [field, load(field)]);
  return Object.fromEntries(stored.filter(([field, value]) => isChoice(String(field), value)));
}

/**
 * Gives the session its stored tree and choices, and from then on saves what the user makes and chooses.
 * @param {Session} session
 */
export function keepOwnWork(session) {
  session.update({ ...ownChoices(), ownTree: ownTrees()[0] });
  let hasWarned = false;
  const snapshot = ({ ownTree, choices } = session) => ({ ownTree, choices });
  let last = snapshot();

  session.subscribe(() => {
    const before = last;
    last = snapshot();
    for (const field of CHOICES) {
      const choice = session.choices[field];
      if (choice && choice !== before.choices[field]) save(field, choice);
    }
    if (!session.ownTree || session.ownTree === before.ownTree) return;
    const replaced = [session.ownTree, session.replacedTree ?? session.ownTree];
    const others = ownTrees().filter((kept) => !replaced.some((tree) => isSameTree(tree, kept)));
    if (save("trees", [session.ownTree, ...others].slice(0, KEPT_TREES)) || hasWarned) return;
    hasWarned = true;
    // After whatever the action itself has to say.
    queueMicrotask(() => session.notify(session.t.share.notSaved));
  });
}
