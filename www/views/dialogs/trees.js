// The Trees dialog: the user's own trees, the named ones, and a random one.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { randomTree } from "../../core/generate.js";
import { namedTrees } from "../../core/named-trees.js";
import { MAX_NODES, treeKey } from "../../core/tree.js";
import { choicesPart } from "../../state/choices.js";
import { nameAndDelete, whenSaved } from "./saved-item.js";
import { animalsOf, pagedTrees, treeCard } from "./tree-cards.js";

/** @import { Tree } from "../../core/tree.js" */
/** @import { Session } from "../../state/session.js" */

const NAMED = namedTrees();

const Choices = choicesPart({ nodes: 12, wolfPercent: 40, page: 0 });

/** @type {(session: Session, tree: Tree) => void} */
function open({ trees, screen }, tree) {
  trees.show(tree);
  if (screen.mode === "check") screen.setMode("watch");
  screen.showDialog(undefined);
}

/** @type {(session: Session, tree: Tree & { id: string }) => unknown} */
function namedCard(session, tree) {
  const { name, teaches } = session.t.gallery.trees[tree.id];
  return html`<li>${treeCard(tree, name, teaches, () => {
    open(session, tree);
    session.notify(`${name}: ${teaches}`);
  })}</li>`;
}

/** @type {(session: Session, saved: import("../../state/shelf.js").Saved<Tree>) => unknown} */
function ownCard(session, { name, savedAt, value: tree }) {
  const { t, trees } = session;
  const title = name || t.gallery.unnamed;
  return html`<li class="own-tree">
    ${treeCard(tree, title, `${animalsOf(t, tree)} · ${whenSaved(session, savedAt)}`, () => open(session, tree))}
    ${nameAndDelete(session, {
      name,
      title,
      label: t.gallery.name,
      rename: (name) => trees.saved.rename(tree, name),
      remove: () => trees.saved.delete(tree),
    })}
  </li>`;
}

/** @param {Session} session */
function ownTrees(session) {
  const { t } = session;
  const saved = session.trees.saved.distinct;
  const trees = saved.map(({ value }) => value);
  if (saved.length === 0) return nothing;
  const { chosen, choose } = session.part(Choices);
  return html`<h3>${t.gallery.own} <span class="muted">${t.gallery.ownHint}</span></h3>
    ${pagedTrees(t, trees, { page: chosen.page, turnTo: (page) => choose({ page }) }, (indices) =>
      repeat(
        indices,
        (index) => treeKey(trees[index]),
        (index) => ownCard(session, saved[index]),
      ),
    )}
    <h3>${t.gallery.named}</h3>`;
}

/** @param {Session} session */
function randomForm(session) {
  const { t } = session;
  const choices = session.part(Choices);
  /** @type {(name: "nodes" | "wolfPercent", min: number, max: number) => unknown} */
  const field = (name, min, max) =>
    html`<label class="row">${t.gallery[name]}
      <input type="number" required name=${name} min=${min} max=${max} .defaultValue=${String(choices.chosen[name])} />
    </label>`;
  /** @param {SubmitEvent} event */
  function make(event) {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const random = { nodes: Number(form.get("nodes")), wolfPercent: Number(form.get("wolfPercent")) };
    choices.choose(random);
    open(session, randomTree(random));
  }
  return html`<form class="random-tree row wrap" @submit=${make}>
    <h3 class="grow">${t.gallery.random}</h3>
    ${field("nodes", 1, MAX_NODES)} ${field("wolfPercent", 0, 100)}
    <button class="primary">${t.gallery.make}</button>
  </form>`;
}

/** @type {import("../../state/screen.js").Dialog} */
export const gallery = (session) => ({
  title: session.t.shell.trees,
  body: html`${randomForm(session)} ${ownTrees(session)}
    <ul class="gallery">${NAMED.map((tree) => namedCard(session, tree))}</ul>`,
});
