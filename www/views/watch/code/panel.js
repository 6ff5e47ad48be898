// The code panel: the pickers, the listing, the Line control, the call stack and the variables.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { LANGUAGES } from "../../../core/languages.js";
import { STRATEGIES } from "../../../core/log.js";
import { nextLine } from "../../../run/run.js";
import { stepLine } from "../../../state/navigation.js";
import { icon, iconButton } from "../../parts/icons.js";
import { copyText } from "../../shell/notice.js";
import { act, tracedCode } from "../trace/on-demand.js";
import { listing } from "./listing.js";
import { callStack } from "./stack.js";
import { variables } from "./variables.js";
import "./panel.css";

/** @import { Session } from "../../../state/session.js" */

/**
 * @param {string} label
 * @param {string[][]} choices Each an id and a name.
 * @param {string} chosen
 * @param {(id: any) => void} choose
 */
const picker = (label, choices, chosen, choose) =>
  html`<select
    aria-label=${label}
    title=${label}
    @change=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(target.value)}
  >
    ${choices.map(([id, name]) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`)}
  </select>`;

/** @param {Session} session */
function toolbar(session) {
  const { t } = session;
  const { language, text } = session.watch.source;
  const { run } = session.watch;
  const title = run.title?.(t) ?? t.code.mine;
  const runs = [
    ...STRATEGIES.map((id) => [id, t.strategies[id].name]),
    ...(run.strategy || title === t.code.mine ? [] : [["shown", title]]),
    ["mine", t.code.mine],
  ];
  const shown = run.strategy ?? (title === t.code.mine ? "mine" : "shown");
  /** @param {any} id */
  const show = (id) => (id === "mine" ? act(session, "watchMyCode") : session.watch.setStrategy(id));
  const languages = Object.entries(LANGUAGES).map(([id, { name }]) => [id, name]);
  return html`<div class="code-toolbar row">
    ${picker(t.code.strategy, runs, shown, show)}
    ${run.strategy ? picker(t.code.language, languages, language, (code) => session.settings.choose({ code })) : nothing}
    ${
      run.strategy || !text
        ? iconButton("edit", t.code.edit, () => act(session, "editShownCode"), {
            style: "quiet",
            disabled: !text,
          })
        : html`<button @click=${() => act(session, "editShownCode")}>${icon("edit")}${t.code.edit}</button>`
    }
    ${iconButton("copy", t.code.copy, () => copyText(session, text), { style: "quiet" })}
  </div>`;
}

/** @param {Session} session */
function lineControl(session) {
  const { t } = session;
  const { run, cursor } = session.watch;
  /** @type {(name: "back" | "forward", label: string, direction: 1 | -1) => unknown} */
  const button = (name, label, direction) =>
    iconButton(name, label, () => stepLine(session, direction), {
      disabled: !nextLine(run, cursor, direction),
    });
  return html`<div class="line-control row">
    <span class="code-label">${t.code.line}</span>
    ${button("back", t.code.lineBack, -1)} ${button("forward", t.code.lineForward, 1)}
    <p class="grow ${cursor.line === undefined ? "muted" : ""}" aria-live="polite">${run.program.explain(cursor, t)}</p>
  </div>`;
}

/** @param {Session} session */
function strategyCode(session) {
  const warning = session.watch.run.program.warning(session.watch.source, session.t);
  return html`${warning ? html`<p class="mask-warning">${warning}</p>` : nothing} ${listing(session)} ${lineControl(session)}
    <div class="program-state" role="group" tabindex="0" aria-label=${session.t.code.variables}>
      ${callStack(session)} ${variables(session)}
      <p class="as-of-line code-label">${session.t.code.asOfLine}</p>
    </div>`;
}

/** @param {Session} session */
export const codePanel = (session) =>
  html`<section class="panel code-panel" aria-label=${session.t.code.title}>
    ${toolbar(session)} ${(session.watch.run.strategy ? strategyCode : tracedCode)(session)}
  </section>`;
