import { html, nothing } from "lit-html";
import { iconButton } from "../parts/icons.js";
import { thumbnail } from "../pasture/drawing.js";
import "./trees.css";

/** @import { Tree } from "../../core/tree.js" */
/** @import { Texts } from "../../texts/index.js" */

/** Drawing a thumbnail costs by the node. */
const PAGE = { trees: 12, nodes: 300 };

/** @type {(tree: Tree, name: string, note: string, open: () => void) => unknown} */
export const treeCard = (tree, name, note, open) =>
  html`<button class="tree-card" data-once @click=${open}>${thumbnail(tree)}<b>${name}</b><span class="muted">${note}</span></button>`;

/** @type {(t: Texts, tree: Tree) => string} */
export function animalsOf(t, { info }) {
  const wolves = info.filter(Boolean).length;
  return `${t.pasture.sheep(info.length - wolves)}, ${t.pasture.wolves(wolves)}`;
}

/**
 * Any number of trees, a page at a time.
 * @param {Texts} t
 * @param {Tree[]} trees
 * @param {{ page: number, turnTo: (page: number) => void }} pager
 * @param {(indices: number[]) => unknown} items Those of one page.
 */
export function pagedTrees(t, trees, pager, items) {
  /** @type {number[][]} */
  const pages = [[]];
  let nodes = 0;
  trees.forEach(({ info }, index) => {
    nodes += info.length;
    if (nodes > PAGE.nodes || pages[pages.length - 1].length === PAGE.trees) {
      pages.push([]);
      nodes = info.length;
    }
    pages[pages.length - 1].push(index);
  });
  const page = Math.min(pager.page, pages.length - 1);
  const buttons = html`<div class="pager row number">
    ${iconButton("back", t.paste.earlier, () => pager.turnTo(page - 1), { disabled: page === 0 })} ${page + 1} / ${pages.length}
    ${iconButton("forward", t.paste.later, () => pager.turnTo(page + 1), { disabled: page === pages.length - 1 })}
  </div>`;
  return html`${pages.length > 1 ? buttons : nothing}<ul class="gallery">${items(pages[page])}</ul>`;
}
