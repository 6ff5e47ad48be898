// The Trees dialog: the user's own trees, the named ones, and a random one.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { randomTree } from "../../core/generate.js";
import { namedTrees } from "../../core/named-trees.js";
import { MAX_NODES, treeKey } from "../../core/tree.js";
import { iconButton } from "../parts/icons.js";
import { animalsOf, pagedTrees, treeCard } from "./tree-cards.js";

/** @import { Tree } from "../../core/tree.js" */
/** @import { Session } from "../../state/session.js" */

const NAMED = namedTrees();
const LONGEST_NAME = 60;

/** What the dialog remembers between openings. */
class Choices {
  random = { nodes: 12, wolfPercent: 40 };
  page = 0;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {number} page */
  turnTo(page) {
    this.page = page;
    this.#session.changed();
  }

  /** @param {FormData} form */
  makeRandom(form) {
    this.random = { nodes: Number(form.get("nodes")), wolfPercent: Number(form.get("wolfPercent")) };
    open(this.#session, randomTree(this.random));
  }
}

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
  const { t, trees, settings } = session;
  const when = new Date(savedAt).toLocaleString(settings.lang, { dateStyle: "medium", timeStyle: "short" });
  const title = name || t.gallery.unnamed;
  /** @param {{ target: HTMLInputElement }} event */
  const rename = ({ target }) => trees.saved.rename(tree, target.value);
  const remove = () =>
    session.notify(t.gallery.deleted(title), { label: t.editing.undo, run: trees.saved.delete(tree) });
  return html`<li class="own-tree">
    ${treeCard(tree, title, `${animalsOf(t, tree)} · ${when}`, () => open(session, tree))}
    <div class="row">
      <input class="grow" maxlength=${LONGEST_NAME} aria-label=${t.gallery.name} placeholder=${t.gallery.name} .defaultValue=${name} @input=${rename} />
      <span data-once>${iconButton("trash", t.gallery.delete(title), remove)}</span>
    </div>
  </li>`;
}

/** @param {Session} session */
function ownTrees(session) {
  const { t } = session;
  const saved = session.trees.saved.distinct;
  const trees = saved.map(({ value }) => value);
  if (saved.length === 0) return nothing;
  return html`<h3>${t.gallery.own} <span class="muted">${t.gallery.ownHint}</span></h3>
    ${pagedTrees(t, trees, session.part(Choices), (indices) =>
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
  /** @type {(name: keyof Choices["random"], min: number, max: number) => unknown} */
  const field = (name, min, max) =>
    html`<label class="row">${t.gallery[name]}
      <input type="number" required name=${name} min=${min} max=${max} .defaultValue=${String(choices.random[name])} />
    </label>`;
  /** @param {SubmitEvent} event */
  function make(event) {
    event.preventDefault();
    choices.makeRandom(new FormData(/** @type {HTMLFormElement} */ (event.target)));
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
