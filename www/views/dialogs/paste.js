// The Paste dialog: a text box, what is wrong with its text, and the trees in it.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { excerpt, PasteBox, readPasted, textOfFiles } from "../../state/paste.js";
import { showLink } from "../../state/show-link.js";
import { attach, controllerNear } from "../parts/attach.js";
import { animalsOf, pagedTrees, treeCard } from "./tree-cards.js";
import "./paste.css";

/** @import { Problem } from "../../core/parse.js" */
/** @import { Tree } from "../../core/tree.js" */
/** @import { Reading } from "../../state/paste.js" */
/** @import { Session } from "../../state/session.js" */

const LISTED_PROBLEMS = 5;

/** A text box has only this line end, and a problem's place must hold in the box. @param {string} text */
const withPlainLineEnds = (text) => text.replace(/\r\n?/g, "\n");

/**
 * One good tree is opened at once. Anything else opens the dialog.
 * @param {Session} session
 * @param {string | File[]} [source]
 */
export async function receive(session, source) {
  const box = session.part(PasteBox);
  if (source === undefined) box.read();
  else {
    try {
      const text = withPlainLineEnds(typeof source === "string" ? source : await textOfFiles(source));
      const reading = readPasted(text);
      if (isOneTree(reading)) return openTree(session, reading.trees[0], reading);
      box.take(text, reading);
    } catch (error) {
      box.take("", { trees: [], problems: [/** @type {Problem} */ (error)] });
    }
  }
  session.screen.showDialog(pasteDialog);
}

/** @param {Reading} reading */
const isOneTree = ({ trees, problems, link }) =>
  link !== undefined || (trees.length === 1 && problems.length === 0);

/**
 * @param {Session} session
 * @param {Tree} tree
 * @param {Reading} reading
 */
function openTree(session, tree, { link }) {
  if (link) return showLink(session, link);
  if (session.screen.mode === "check") session.screen.setMode("watch");
  session.watch.useTool("search");
  session.tour.close();
  session.screen.showDialog(undefined);
  session.trees.take(tree);
  session.notify(session.t.paste.opened(tree.info.length));
}

class TextBox {
  #isNew = true;
  #area;

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.#area = area;
  }

  /** @param {Readonly<PasteBox>} box */
  update({ text, reading }) {
    const area = this.#area;
    if (area.value !== text) area.value = text;
    if (!this.#isNew) return;
    this.#isNew = false;
    // After the dialog has opened and taken the focus for itself.
    queueMicrotask(() => {
      const [first] = reading.problems;
      const card = area.closest("dialog")?.querySelector("button.tree-card");
      if (first?.start !== undefined) this.pointAt(first);
      else (card instanceof HTMLElement ? card : area).focus();
    });
  }

  /** @param {Problem} problem */
  pointAt({ start, end }) {
    const area = this.#area;
    // Browsers scroll to a caret when they take the focus, but not to a selection.
    area.blur();
    area.setSelectionRange(start, start);
    area.focus();
    area.setSelectionRange(start, end);
  }
}

/** @param {Session} session */
function textBox(session) {
  const { t } = session;
  const box = session.part(PasteBox);
  /** @param {InputEvent} event */
  const onInput = ({ target, inputType }) =>
    box.type(
      /** @type {HTMLTextAreaElement} */ (target).value,
      inputType === "insertFromPaste" ? 0 : undefined,
    );
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const text = withPlainLineEnds(event.clipboardData?.getData("text/plain") ?? "");
    if (!box.isRetry(text)) return;
    event.preventDefault();
    box.take(text, readPasted(text));
  }
  /** @param {KeyboardEvent} event */
  function onKey({ key, ctrlKey, metaKey }) {
    if (key !== "Enter" || !(ctrlKey || metaKey)) return;
    box.read();
    if (box.text.trim() && isOneTree(box.reading)) openTree(session, box.reading.trees[0], box.reading);
  }
  /** @param {Event} event */
  function onFile({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.length) receive(session, [...input.files]);
    input.value = "";
  }
  function bringBack() {
    box.bringBack();
    document.getElementById("paste-text")?.focus();
  }
  return html`<label for="paste-text" class="muted">${t.paste.intro}</label>
    <textarea id="paste-text" rows="6" spellcheck="false" autocapitalize="off" autocomplete="off"
      placeholder="[0,0,1], [[0,1],[0,2]]" aria-invalid=${box.reading.problems.length > 0}
      @input=${onInput} @paste=${onPaste} @keydown=${onKey} ${attach(TextBox, box)}></textarea>
    <div class="paste-tools row wrap">
      <label class="button">${t.paste.chooseFile}<input type="file" class="visually-hidden" multiple @change=${onFile} /></label>
      <button @click=${() => box.type("", 0)}>${t.paste.clear}</button>
      ${box.setAside.length > 0 ? html`<button @click=${bringBack}>${t.paste.bringBack}</button>` : nothing}
      <p class="tip muted">${t.paste.tip}</p>
    </div>`;
}

/**
 * @param {Session} session
 * @param {Problem} problem
 */
function problemItem(session, problem) {
  const { t } = session;
  const cause = html`<b>${t.errors.describe(problem)}</b>`;
  if (problem.start === undefined) return html`<li><p class="problem">${cause}</p></li>`;
  const { before, marked, after } = excerpt(session.part(PasteBox).reading.text, problem);
  /** @param {Event} event */
  const point = (event) => controllerNear(event, "#paste-text").pointAt(problem);
  return html`<li><button class="problem" @click=${point}>
    ${cause}<span>${t.errors.place(problem)}: <code>${before}<mark>${marked}</mark>${after}</code></span>
  </button></li>`;
}

/** @param {Session} session */
function problemList(session) {
  const { problems } = session.part(PasteBox).reading;
  if (problems.length === 0) return nothing;
  const unlisted = problems.length - LISTED_PROBLEMS;
  return html`<ul class="problems">
    ${problems.slice(0, LISTED_PROBLEMS).map((problem) => problemItem(session, problem))}
    ${unlisted > 0 ? html`<li class="muted">${session.t.paste.moreProblems(unlisted)}</li>` : nothing}
  </ul>`;
}

/** @param {Session} session */
function treeCards(session) {
  const { t } = session;
  const box = session.part(PasteBox);
  const { reading } = box;
  return pagedTrees(t, reading.trees, box, (indices) =>
    indices.map((index) => {
      const tree = reading.trees[index];
      const name = reading.trees.length === 1 ? t.paste.open : t.paste.numbered(index + 1);
      return html`<li>${treeCard(tree, name, animalsOf(t, tree), () => openTree(session, tree, reading))}</li>`;
    }),
  );
}

/** @param {Session} session */
function pasteDialog(session) {
  const { t } = session;
  const { reading, page } = session.part(PasteBox);
  const found = reading.trees.length;
  const heading = t.paste.found(found, reading.problems.length > 0);
  return {
    title: t.paste.title,
    body: html`<div class="paste">
      ${textBox(session)}
      <div class="findings" aria-live="polite">
        ${guard([reading, t], () => problemList(session))} ${found > 0 ? html`<h3>${heading}</h3>` : nothing}
      </div>
      ${found > 0 ? guard([reading, page, t], () => treeCards(session)) : nothing}
    </div>`,
  };
}
