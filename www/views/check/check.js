// Check mode: the editor on one side, and what came of the code on the other.
import { html, nothing } from "lit-html";
import { watchMyCode } from "../../state/my-actions.js";
import { checkTexts } from "../../texts/check.js";
import { attach } from "../parts/attach.js";
import { icon } from "../parts/icons.js";
import { batchTable } from "./batch.js";
import { Desk } from "./desk.js";
import { EditorHolder } from "./editor-holder.js";
import { report } from "./report.js";
import SAMPLE from "./sample.py?raw";
import { solutionsDialog } from "./solutions.js";
import { tellingTrees } from "./trees.js";
import "./check.css";

/** @typedef {import("../../state/session.js").Session} Session */

/** @param {Desk} desk */
function toolbar(desk) {
  const { checking, session } = desk;
  const t = checkTexts(session);
  const { isRunning } = desk;
  const canWatch = checking.language !== undefined && !checking.runsElsewhere && !isRunning;
  function chooseFile() {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.onchange = () => desk.open([...(input.files ?? [])]);
    input.click();
  }
  return html`<div class="toolbar row wrap">
    <div class="row grow">
      <h2 class="visually-hidden">${t.editor}</h2>
      <button class="quiet solution-name" aria-haspopup="dialog" title=${t.solutions.title} @click=${() => session.screen.showDialog(solutionsDialog)}>
        <span>${desk.solutions.current?.name || t.solutions.title}</span>${icon("down")}
      </button>
      ${checking.language ? html`<span class="language">${t.languages[checking.language]}</span>` : nothing}
    </div>
    <div class="row">
      <button @click=${chooseFile}>${t.openFile}</button>
      <button aria-disabled=${!canWatch} title=${t.watchHint} @click=${() => canWatch && watchMyCode(session)}>${t.watch}</button>
      <button aria-disabled=${!isRunning} @click=${() => desk.stop()}>${t.stop}</button>
      <button class="primary" aria-disabled=${isRunning} @click=${desk.run}>${t.run}</button>
    </div>
  </div>`;
}

/** @param {Session} session */
export function check(session) {
  const desk = session.part(Desk);
  const { checking, editor } = desk;
  const t = checkTexts(session);
  const actions = {
    goToLine: (/** @type {number} */ line) => editor.goToLine(line),
    run: desk.run,
    loadSample() {
      desk.take({ source: t.sampleComment + SAMPLE }, t.solutions.sample);
      /** @type {HTMLElement | null} */ (document.querySelector(".check .toolbar .primary"))?.focus();
    },
  };
  const cannotRunHere =
    checking.runsElsewhere || (!checking.isOutdated && checking.ending.result?.verdict === null);
  return html`<div class="check">
    <section class="panel">
      ${toolbar(desk)}
      <div class="editor" ${attach(EditorHolder, desk)}></div>
      <p id="editor-keys" class="footnote muted">${t.editorKeys}</p>
      ${desk.solutions.isKept ? nothing : html`<p class="footnote" role="alert">${t.notSaved}</p>`}
    </section>
    <div class="findings">
      ${batchTable(session, desk.batch, checking.source, desk.openRow)}
      ${desk.batch.rows.length > 0 && !checking.source.trim() ? nothing : report(session, checking, actions)}
      ${tellingTrees(session, cannotRunHere)}
    </div>
  </div>`;
}
