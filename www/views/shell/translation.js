// A browser's page translation swaps text nodes for <font> elements, but lit-html goes on writing
// to the text nodes and inserting beside them. So each is put back, empty, next to its translation.
// When a render next changes that element, the translation goes, and the browser makes a new one.

/** @typedef {{ texts: Map<Text, string>, added: Set<Node> }} Swap The page's own words, and what replaced them. */

/** @param {Node} node */
const isTranslation = (node) => node.nodeName === "FONT";

/**
 * @param {Node} parent
 * @param {MutationRecord[]} records
 */
function childrenBefore(parent, records) {
  /** @type {(Node | null)[]} */
  let children = [...parent.childNodes];
  for (const record of records.filter(({ target }) => target === parent).reverse()) {
    children = children.filter((child) => ![...record.addedNodes].some((added) => added === child));
    children.splice(children.indexOf(record.previousSibling) + 1, 0, ...record.removedNodes);
  }
  return children;
}

/**
 * @param {Node} parent
 * @param {(Node | null)[]} before Its children before they were swapped.
 * @param {Swap} swap
 */
function putBack(parent, before, { texts, added }) {
  for (const child of parent.childNodes) {
    if (!before.includes(child) && (child instanceof Text || isTranslation(child))) added.add(child);
  }
  let previous;
  for (const child of before) {
    if (child instanceof Text && child.parentNode !== parent && !texts.has(child)) {
      // It may have been wrapped and not replaced.
      child.replaceWith(child.data);
      parent.insertBefore(child, previous ? previous.nextSibling : parent.firstChild);
      texts.set(child, child.data);
      child.data = "";
    }
    if (child?.parentNode === parent) previous = child;
  }
}

/**
 * @param {HTMLElement} root
 * @returns {(render: () => void) => void} Every render into `root` goes through this.
 */
export function survivingTranslation(root) {
  /** @type {WeakMap<Node, Swap>} By parent. */
  const swaps = new WeakMap();
  let wasTranslated = false;
  const observer = new MutationObserver(adopt);

  /** @param {MutationRecord[]} records What others did between renders. */
  function adopt(records) {
    for (const parent of new Set(records.map(({ target }) => target))) {
      const isTranslated = [...parent.childNodes].some(isTranslation);
      const swap = swaps.get(parent) ?? (isTranslated ? { texts: new Map(), added: new Set() } : undefined);
      if (!swap) continue;
      swaps.set(parent, swap);
      wasTranslated = true;
      putBack(parent, childrenBefore(parent, records), swap);
      // The reader has asked for the original again.
      if (!isTranslated) undo(parent);
    }
    observer.takeRecords();
  }

  /** @param {Node} parent */
  function undo(parent) {
    const swap = swaps.get(parent);
    if (!swap) return;
    swaps.delete(parent);
    for (const node of [...parent.childNodes]) {
      if (swap.added.has(node) && !swap.texts.has(/** @type {Text} */ (node))) node.remove();
    }
    for (const [text, words] of swap.texts) text.data = words;
  }

  return (render) => {
    adopt(observer.takeRecords());
    // On a page that is not translated, a render pays for no records.
    if (!wasTranslated) observer.disconnect();
    render();
    const changed = observer.takeRecords().map(({ target }) => {
      if (!(target instanceof Text) || !target.parentNode) return target;
      swaps.get(target.parentNode)?.texts.set(target, target.data);
      return target.parentNode;
    });
    changed.forEach(undo);
    observer.takeRecords();
    observer.observe(root, { subtree: true, childList: true, characterData: true });
  };
}
