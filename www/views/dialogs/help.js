// The help dialog: the problem, what the marks mean, and the shortcut sheet.
import { html } from "lit-html";
import { thumbnail } from "../pasture/drawing.js";
import "./help.css";

const LEGEND_TREE = { info: [0, 0, 1, 0, 0], edges: [0, 0, 1, 2].map((parent, at) => [parent, at + 1]) };
const LEGEND_SCENE = { visited: [0, 1], current: 1, enterable: [3], closed: [2] };

/** @type {[keyof import("../../texts/index.js").Texts["help"]["keys"], string[]][]} */
const SHORTCUTS = [
  ["play", ["Space"]],
  ["step", ["←", "→", "PgUp", "PgDn"]],
  ["ends", ["Home", "End"]],
  ["line", ["Shift ←", "Shift →"]],
  ["over", ["O", "U"]],
  ["next", ["P", "B", "N"]],
  ["backwards", ["Shift"]],
  ["breakpoint", ["K"]],
  ["zoom", ["+", "−"]],
  ["items", ["↑", "↓", "Enter"]],
  ["fold", ["X"]],
  ["edit", ["E"]],
  ["edits", ["T", "A", "S", "M", "Del"]],
  ["undo", ["Ctrl Z", "Ctrl Y"]],
  ["present", ["F"]],
  ["help", ["?"]],
];

/** @param {import("../../state/session.js").Session} session */
export function help({ t }) {
  /** @param {string[]} lines */
  const list = (lines) => html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
  return {
    title: t.shell.help,
    body: html`<p>${t.help.problem}</p>
      <div class="help-columns">
        <section>
          <h3>${t.pasture.title}</h3>
          ${thumbnail(LEGEND_TREE, LEGEND_SCENE)} ${list(t.help.pasture)}
          <h3>${t.search.title}</h3>
          ${list(t.help.search)}
        </section>
        <section>
          <h3>${t.help.shortcuts}</h3>
          <dl class="shortcuts" tabindex="0">
            ${SHORTCUTS.map(
              ([name, keys]) =>
                html`<dt>${t.help.keys[name]}</dt><dd>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dd>`,
            )}
          </dl>
        </section>
      </div>
      <p><a href="licences.txt" target="_blank">${t.help.licences}</a></p>`,
  };
}
