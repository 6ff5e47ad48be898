import { isSameTree, isTree, treeKey } from "../core/tree.js";
import { Shelf } from "./shelf.js";

/** @import { Tree } from "../core/tree.js" */

/**
 * The trees that the user has made. Tabs may each have saved the same tree; the user sees it once.
 * @extends {Shelf<Tree>}
 */
export class SavedTrees extends Shelf {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    super(session, "tree", isTree);
    this.#takeFirstVersion(session.store);
  }

  /** The latest first. Of equal trees, one that has a name. */
  get distinct() {
    const byTree = new Map();
    for (const saved of this.all) {
      if (!byTree.get(treeKey(saved.value))?.name) byTree.set(treeKey(saved.value), saved);
    }
    return /** @type {Shelf<Tree>["all"]} */ ([...byTree.values()]);
  }

  /** @param {Tree} tree */
  copiesOf(tree) {
    return this.all.filter(({ value }) => isSameTree(value, tree));
  }

  /**
   * @param {Tree} tree
   * @param {string} name
   */
  rename(tree, name) {
    for (const { id } of this.copiesOf(tree)) this.touch(id, name.trim());
  }

  /**
   * @param {Tree} tree
   * @returns {() => void} Puts it back.
   */
  delete(tree) {
    const copies = this.copiesOf(tree);
    for (const { id } of copies) this.remove(id);
    return () => {
      for (const { value, name, savedAt } of copies) this.add(value, { name, savedAt });
    };
  }

  /**
   * Version 1 kept one list, which stays as it is for a tab that still runs that version. Each of
   * its trees is taken once, so a deleted one does not come back.
   * @param {import("./store.js").Store} store
   */
  #takeFirstVersion(store) {
    const [list, taken] = ["trees", "taken-from-v1"].map((key) =>
      [store.load(key)].filter(Array.isArray).flat(),
    );
    const fresh = list.filter((tree) => isTree(tree) && !taken.includes(treeKey(tree)));
    for (const { info, edges } of fresh.reverse()) {
      this.add({ info, edges });
      if (this.isKept) taken.push(treeKey({ info, edges }));
    }
    if (fresh.length > 0) store.save("taken-from-v1", taken);
  }
}
