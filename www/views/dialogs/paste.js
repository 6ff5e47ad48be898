// The Paste dialog: a text box, what is wrong with its text, and the trees in it.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ownTrees } from "../../browser/own-work.js";
import { countFlock } from "../../core/tree.js";
import { excerpt, pageStarts, readPasted, textOfFiles } from "../../state/paste.js";
import { showLink } from "../../state/show-link.js";
import { attach, controllerNear } from "../parts/attach.js";
import { iconButton } from "../parts/icons.js";
import { thumbnail } from "../pasture/drawing.js";
import { openDialog } from "../shell/dialog.js";
import "./trees.css";
import "./paste.css";

/** @import { Problem } from "../../core/parse.js" */
/** @import { Tree } from "../../core/tree.js" */
/** @import { Reading } from "../../state/paste.js" */
/** @import { Session } from "../../state/session.js" */

/** Half-typed text is always wrong, so it is read at a pause. */
const TYPING_PAUSE_MS = 350;
const LISTED_PROBLEMS = 5;
/** With these the text itself is no use in the box. */
const REFUSALS = ["TEXT_TOO_LARGE", "NOT_TEXT", "EMPTY_TEXT"];

/** It outlasts the dialog, so closing that loses nothing. */
const box = {
  text: "",
  /** Whether the user has written in it, so that it may be nowhere else. */
  isTyped: false,
  /** @type {string[]} Typed texts that a paste or a file has displaced, latest last. */
  setAside: [],
  /** @type {Reading & { text: string, isOwn?: boolean }} The last text read, and what it held. */
  reading: { text: "", trees: [], problems: [] },
  page: 0,
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer: undefined,
};

function readBox() {
  clearTimeout(box.timer);
  const { text } = box;
  const found = text.trim() ? readPasted(text) : { trees: ownTrees(), problems: [], isOwn: true };
  Object.assign(box, { reading: { ...found, text }, page: 0 });
}

/** @param {string} text */
function fillBox(text) {
  if (holdsTyping() && text !== box.text) box.setAside.push(box.text);
  Object.assign(box, { text, isTyped: false });
}

const holdsTyping = () => box.isTyped && box.text.trim() !== "";

/**
 * One good tree is opened at once. Anything else opens the dialog.
 * @param {Session} session
 * @param {string | File[]} [source]
 */
export async function receive(session, source) {
  if (source === undefined) readBox();
  else {
    try {
      // A text box has only this line end, and a problem's place must hold in the box.
      const text = (typeof source === "string" ? source : await textOfFiles(source)).replace(/\r\n?/g, "\n");
      const reading = readPasted(text);
      if (isOneTree(reading)) return openTree(session, reading.trees[0], reading);
      const code = reading.problems[0]?.code;
      if (!REFUSALS.includes(code) && !(code === "NO_TREE" && holdsTyping())) fillBox(text);
      clearTimeout(box.timer);
      Object.assign(box, { reading: { ...reading, text }, page: 0 });
    } catch (error) {
      box.reading = { text: "", trees: [], problems: [/** @type {Problem} */ (error)] };
    }
  }
  openDialog(session, pasteDialog);
}

/** @param {Reading} reading */
const isOneTree = ({ trees, problems }) => trees.length === 1 && problems.length === 0;

/**
 * @param {Session} session
 * @param {Tree} tree
 * @param {Reading} reading
 */
function openTree(session, tree, { link }) {
  if (link) return showLink(session, link);
  if (session.mode === "check") session.setMode("watch");
  session.chooseTool("seek");
  session.update({ lesson: undefined, dialog: undefined });
  session.setTree(tree);
  session.notify(session.t.paste.opened(tree.info.length));
}

class TextBox {
  #area;

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.#area = area;
    // After the dialog has opened and taken the focus for itself.
    queueMicrotask(() => {
      const [first] = box.reading.problems;
      const card = area.closest("dialog")?.querySelector("button.tree-card");
      if (first?.start !== undefined) this.pointAt(first);
      else if (box.text && card instanceof HTMLElement) card.focus();
      else area.focus();
    });
  }

  /** @param {string} text */
  update(text) {
    if (this.#area.value !== text) this.#area.value = text;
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
  const readNow = () => {
    readBox();
    session.changed();
  };
  /** @param {InputEvent} event */
  function onInput({ target, inputType }) {
    box.text = /** @type {HTMLTextAreaElement} */ (target).value;
    box.isTyped = true;
    clearTimeout(box.timer);
    box.timer = setTimeout(readNow, inputType === "insertFromPaste" ? 0 : TYPING_PAUSE_MS);
  }
  /** @param {KeyboardEvent} event */
  function onKey({ key, ctrlKey, metaKey }) {
    if (key !== "Enter" || !(ctrlKey || metaKey)) return;
    readNow();
    if (box.text.trim() && isOneTree(box.reading)) openTree(session, box.reading.trees[0], box.reading);
  }
  /** @param {Event} event */
  function onFile({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.length) receive(session, [...input.files]);
    input.value = "";
  }
  function clear() {
    box.text = "";
    readNow();
  }
  function bringBack() {
    fillBox(box.setAside.pop() ?? "");
    box.isTyped = true;
    readNow();
    document.getElementById("paste-text")?.focus();
  }
  return html`<label for="paste-text" class="muted">${t.paste.intro}</label>
    <textarea id="paste-text" rows="6" spellcheck="false" autocapitalize="off" autocomplete="off"
      placeholder="[0,0,1], [[0,1],[0,2]]" aria-invalid=${box.reading.problems.length > 0}
      @input=${onInput} @keydown=${onKey} ${attach(TextBox, box.text)}></textarea>
    <div class="paste-tools row wrap">
      <label class="button">${t.paste.chooseFile}<input type="file" class="visually-hidden" multiple @change=${onFile} /></label>
      <button @click=${clear}>${t.paste.clear}</button>
      ${box.setAside.length > 0 ? html`<button @click=${bringBack}>${t.paste.bringBack}</button>` : nothing}
      <p class="tip muted">${t.paste.tip}</p>
    </div>`;
}

/**
 * @param {Session} session
 * @param {Problem} problem
 */
function problemItem({ t }, problem) {
  const cause = html`<b>${t.errors.describe(problem)}</b>`;
  if (problem.start === undefined) return html`<li><p class="problem">${cause}</p></li>`;
  const { before, marked, after } = excerpt(box.reading.text, problem);
  /** @param {Event} event */
  const point = (event) => controllerNear(event, "#paste-text").pointAt(problem);
  return html`<li><button class="problem" @click=${point}>
    ${cause}<span>${t.errors.place(problem)}: <code>${before}<mark>${marked}</mark>${after}</code></span>
  </button></li>`;
}

/** @param {Session} session */
function problemList(session) {
  const { problems } = box.reading;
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
  const { reading, page } = box;
  const starts = pageStarts(reading.trees);
  const pages = starts.length - 1;
  /** @type {(tree: Tree, offset: number) => unknown} */
  function card(tree, offset) {
    const { sheep, wolves } = countFlock(tree, [...tree.info.keys()]);
    const name = reading.trees.length === 1 ? t.paste.open : t.paste.numbered(starts[page] + offset + 1);
    return html`<li><button class="tree-card" @click=${() => openTree(session, tree, reading)}>
      ${thumbnail(tree)}<b>${name}</b><span class="muted">${t.pasture.sheep(sheep)}, ${t.pasture.wolves(wolves)}</span>
    </button></li>`;
  }
  /** @param {number} by */
  const turn = (by) => () => {
    box.page = Math.max(0, Math.min(box.page + by, pages - 1));
    session.changed();
  };
  const pager = html`<div class="pager row number">
    ${iconButton("back", t.paste.earlier, turn(-1), { disabled: page === 0 })} ${page + 1} / ${pages}
    ${iconButton("forward", t.paste.later, turn(1), { disabled: page === pages - 1 })}
  </div>`;
  return html`${pages > 1 ? pager : nothing}
    <ul class="gallery">${reading.trees.slice(starts[page], starts[page + 1]).map(card)}</ul>`;
}

/** @param {Session} session */
function pasteDialog(session) {
  const { t } = session;
  const { reading, page } = box;
  const found = reading.trees.length;
  const heading = reading.isOwn ? t.paste.own : t.paste.found(found, reading.problems.length > 0);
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
