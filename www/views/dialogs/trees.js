// The Trees dialog: the named trees, and a random one.
import { html, nothing } from "lit-html";
import { randomTree } from "../../core/generate.js";
import { namedTrees } from "../../core/named-trees.js";
import { MAX_NODES } from "../../core/tree.js";
import { thumbnail } from "../pasture/drawing.js";
import { closeDialog } from "../shell/dialog.js";
import "./trees.css";

/** @typedef {import("../../state/session.js").Session} Session */

const TREES = namedTrees();
const random = { nodes: 12, wolfPercent: 40 };

/** @param {Session} session */
function leave(session) {
  if (session.mode === "check") session.setMode("watch");
  closeDialog(session);
}

/**
 * @param {Session} session
 * @param {import("../../core/tree.js").Tree} tree
 * @param {{ name: string, teaches: string }} text
 */
function card(session, tree, { name, teaches }) {
  const choose = () => {
    session.showTree(tree);
    leave(session);
    session.notify(`${name}: ${teaches}`);
  };
  return html`<li><button class="tree-card" @click=${choose}>
    ${thumbnail(tree)}<b>${name}</b><span class="muted">${teaches}</span>
  </button></li>`;
}

/** @param {Session} session */
function randomForm(session) {
  const { t } = session;
  /** @type {(name: keyof typeof random, min: number, max: number) => unknown} */
  const field = (name, min, max) =>
    html`<label class="row">${t.gallery[name]}
      <input type="number" required name=${name} min=${min} max=${max} .defaultValue=${String(random[name])} />
    </label>`;
  /** @param {SubmitEvent} event */
  function make(event) {
    event.preventDefault();
    const values = new FormData(/** @type {HTMLFormElement} */ (event.target));
    Object.assign(random, {
      nodes: Number(values.get("nodes")),
      wolfPercent: Number(values.get("wolfPercent")),
    });
    session.showTree(randomTree(random));
    leave(session);
  }
  return html`<form class="random-tree row wrap" @submit=${make}>
    <h3 class="grow">${t.gallery.random}</h3>
    ${field("nodes", 1, MAX_NODES)} ${field("wolfPercent", 0, 100)}
    <button class="primary">${t.gallery.make}</button>
  </form>`;
}

/** @param {Session} session */
export function gallery(session) {
  const { t, ownTree } = session;
  return {
    title: t.shell.trees,
    body: html`${randomForm(session)}
      <ul class="gallery">
        ${ownTree ? card(session, ownTree, t.gallery.own) : nothing}
        ${TREES.map((tree) => card(session, tree, t.gallery.trees[tree.id]))}
      </ul>`,
  };
}
