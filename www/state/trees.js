import { isCoreError } from "../core/errors.js";
import { solve } from "../core/solve.js";
import { editTree, isSameTree, validate } from "../core/tree.js";
import { SavedTrees } from "./saved-trees.js";

/** @import { Tree } from "../core/tree.js" */

/**
 * A tree that has been on screen, and how it got there.
 * @typedef {object} Version
 * @property {Tree} tree Never changed in place, so views may cache by its identity.
 * @property {boolean} [isMade] Whether the user pasted or edited it here, as against opened it.
 * @property {number[]} [kept] After an edit: the old number of each node that stayed, by its new one.
 * @property {import("../core/solve.js").Solution} [answer]
 */

const UNDO_LIMIT = 200;

/** The tree on screen, the ones that undo and redo lead to, and the saved ones. */
export class Trees {
  /** @type {Version[]} */
  past = [];
  /** @type {Version[]} */
  future = [];
  /** Whether the last change of tree was an edit, or the undoing of one. */
  wasEdited = false;
  /** @type {SavedTrees["all"][number] | undefined} One unbroken spell of edits revises one saved tree. */
  #draft;
  #hasWarned = false;
  #session;

  /**
   * @param {import("./session.js").Session} session
   * @param {Tree} tree
   */
  constructor(session, tree) {
    this.#session = session;
    /** @type {Version} */
    this.current = { tree };
    /** @type {Readonly<SavedTrees>} */
    this.saved = new SavedTrees(session);
  }

  /** The exact solver's result, whatever run is on show. */
  get answer() {
    this.current.answer ??= solve(this.current.tree);
    return this.current.answer;
  }

  /**
   * Opens a tree from the gallery, a lesson, a link or the saved ones, and saves nothing.
   * @param {Tree} tree
   */
  show({ info, edges }) {
    if (!isSameTree({ info, edges }, this.current.tree)) return this.#advance({ tree: { info, edges } });
    this.#session.watch.seek(0);
    this.#endSpell();
  }

  /**
   * Opens and saves a tree that the user brings. Throws, and changes nothing, if it breaks the rules.
   * @param {Tree} tree
   */
  take(tree) {
    validate(tree);
    this.show(tree);
    if (this.saved.copiesOf(tree).length > 0) return;
    this.current.isMade = true;
    this.#save();
  }

  /**
   * Edits the tree on screen, or says why it cannot be done.
   * @param {import("../core/tree.js").Edit} edit
   * @param {number} node
   * @param {number} [parent] For a move.
   */
  edit(edit, node, parent) {
    const { watch, t } = this.#session;
    try {
      const { tree, selected, kept } = editTree(this.current.tree, edit, node, parent);
      if (!isSameTree(tree, this.current.tree)) this.#advance({ tree, kept, isMade: true });
      watch.select(selected);
      if (kept.some((old, now) => old !== now)) this.#session.notify(t.editing.renumbered);
    } catch (error) {
      if (!isCoreError(error)) throw error;
      watch.select(node);
      this.#session.notify(t.editing.refusals[error.code](error));
    }
  }

  undo() {
    const version = this.past.pop();
    if (!version) return;
    const { kept } = this.current;
    this.future.push(this.current);
    this.#arrive(version, kept && ((node) => kept[node] ?? -1));
  }

  redo() {
    const version = this.future.pop();
    if (version) this.#advance(version, this.future);
  }

  /**
   * @param {Version} version
   * @param {Version[]} future
   */
  #advance(version, future = []) {
    const { kept } = version;
    this.past = [...this.past.slice(1 - UNDO_LIMIT), this.current];
    this.future = future;
    this.#arrive(version, kept && ((node) => kept.indexOf(node)));
  }

  /**
   * @param {Version} version
   * @param {(node: number) => number} [renumber] Across an edit: a node's new number, or -1.
   */
  #arrive(version, renumber) {
    const { screen, tour, watch } = this.#session;
    this.current = version;
    this.wasEdited = renumber !== undefined;
    // What a notice says or offers was about the tree that has gone.
    screen.showNotice(undefined);
    tour.close();
    watch.followTree(renumber);

    if (this.wasEdited && version.isMade) return this.#save();
    // The whole spell has been undone.
    if (this.wasEdited && this.saved.isUntouched(this.#draft)) this.saved.remove(this.#draft.id);
    this.#endSpell();
  }

  #endSpell() {
    this.#draft = undefined;
    // Another tab may be editing the tree that this one now shows.
    for (const { id } of this.saved.copiesOf(this.current.tree)) this.saved.touch(id);
  }

  #save() {
    this.#draft = this.saved.revise(this.#draft, this.current.tree);
    if (this.saved.isKept || this.#hasWarned) return;
    this.#hasWarned = true;
    // After whatever the action itself has to say.
    queueMicrotask(() => this.#session.notify(this.#session.t.share.notSaved));
  }
}
