// The user's saved solutions, to open, name and delete.
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { detectLanguage } from "../../check/source.js";
import { Solutions } from "../../state/solutions.js";
import { checkTexts } from "../../texts/check.js";
import { nameAndDelete, whenSaved } from "../dialogs/saved-item.js";
import { icon } from "../parts/icons.js";
import "./solutions.css";

/** @import { Session } from "../../state/session.js" */
/** @import { Solution } from "../../state/solutions.js" */

const GLIMPSE_ROWS = 4;

/** @type {WeakMap<Solution, { language?: import("../../check/source.js").Language, rows: string[] }>} */
const outlines = new WeakMap();

/** @param {Solution} solution */
function outlineOf(solution) {
  const { value } = solution;
  const outline = outlines.get(solution) ?? {
    language: detectLanguage(value),
    rows: value.trimEnd().split("\n"),
  };
  outlines.set(solution, outline);
  return outline;
}

/** @type {(session: Session, solution: Solution | undefined) => void} */
function open(session, solution) {
  session.part(Solutions).open(solution);
  session.screen.showDialog(undefined);
}

/** @type {(session: Session, solution: Solution) => unknown} */
function card(session, solution) {
  const { solutions: say, languages } = checkTexts(session);
  const solutions = session.part(Solutions);
  const { language, rows } = outlineOf(solution);
  const title = solution.name || say.unnamed;
  const when = whenSaved(session, solution.savedAt);
  const glimpse = rows
    .filter((row) => row.trim())
    .slice(0, GLIMPSE_ROWS)
    .map((row) => row.slice(0, 80));
  return html`<li>
    <button class="solution-card" data-once aria-current=${solution.id === solutions.current?.id} @click=${() => open(session, solution)}>
      <b>${title}</b>
      <span class="muted">${[language && languages[language], say.lines(rows.length), when].filter(Boolean).join(" · ")}</span>
      <code aria-hidden="true" translate="no">${glimpse.join("\n")}</code>
    </button>
    ${nameAndDelete(session, {
      name: solution.name,
      title,
      label: say.name,
      rename: (name) => solutions.rename(solution, name),
      remove: () => solutions.delete(solution),
    })}
  </li>`;
}

/** @type {import("../../state/screen.js").Dialog} */
export function solutionsDialog(session) {
  const say = checkTexts(session).solutions;
  const { all } = session.part(Solutions);
  return {
    title: say.title,
    body: html`<div class="row">
        <p class="grow muted">${all.length > 0 ? say.hint : say.none}</p>
        <button @click=${() => open(session, undefined)}>${icon("plus")}${say.add}</button>
      </div>
      <ul class="solutions">${repeat(
        all,
        ({ id }) => id,
        (solution) => card(session, solution),
      )}</ul>`,
  };
}
