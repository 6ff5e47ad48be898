// The code panel: the pickers, the listing, the Line control, the call stack and the variables.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { STRATEGIES } from "../../../core/log.js";
import { LANGUAGES } from "../../../program/languages.js";
import { canStepLine, currentLines, stepLine } from "../../../program/line-stepping.js";
import { OUTLINES } from "../../../program/outlines.js";
import { iconButton } from "../../parts/icons.js";
import { copyText } from "../../shell/notice.js";
import { chosenFrame } from "./chosen-frame.js";
import { listing } from "./listing.js";
import { sourceOf } from "./sources.js";
import { callStack } from "./stack.js";
import { variables } from "./variables.js";
import "./panel.css";

/** @import { Line } from "../../../program/replay.js" */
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
  const { language, text } = sourceOf(session);
  const strategies = STRATEGIES.map((id) => [id, t.strategies[id].name]);
  const languages = Object.entries(LANGUAGES).map(([id, { name }]) => [id, name]);
  return html`<div class="code-toolbar row">
    ${picker(t.code.strategy, strategies, session.strategy, (id) => session.setStrategy(id))}
    ${picker(t.code.language, languages, language, (code) => session.choose({ code }))}
    ${iconButton("copy", t.code.copy, () => copyText(session, text), { style: "quiet" })}
  </div>`;
}

/**
 * While whole steps are shown, the narration tells what happens, and this says what the strategy is about.
 * @param {Session} session
 * @param {Line} line
 */
function lineControl(session, { id, variables, outcome }) {
  const { t } = session;
  const byLine = session.line !== undefined;
  /** @type {(name: "back" | "forward", label: string, direction: 1 | -1) => unknown} */
  const button = (name, label, direction) =>
    iconButton(name, label, () => stepLine(session, direction), {
      disabled: !canStepLine(session, direction),
    });
  return html`<div class="line-control row">
    <span class="code-label">${t.code.line}</span>
    ${button("back", t.code.lineBack, -1)} ${button("forward", t.code.lineForward, 1)}
    <p class="grow ${byLine ? "" : "muted"}" aria-live="polite">
      ${byLine ? t.code.says[id](variables, outcome, OUTLINES[session.strategy].best) : t.strategies[session.strategy].idea}
    </p>
  </div>`;
}

/** @param {Session} session */
function maskWarning(session) {
  const { maskBits } = LANGUAGES[sourceOf(session).language];
  const overflows = OUTLINES[session.strategy].usesMask && session.tree.info.length > maskBits;
  return overflows ? html`<p class="mask-warning">${session.t.code.narrowMask(maskBits)}</p>` : nothing;
}

/** @param {Session} session */
export function codePanel(session) {
  const { lines, index } = currentLines(session);
  const line = lines[index];
  const frame = chosenFrame(line);
  return html`<section class="panel code-panel" aria-label=${session.t.code.title}>
    ${toolbar(session)} ${maskWarning(session)} ${listing(session)} ${lineControl(session, line)}
    <div class="program-state" role="group" tabindex="0" aria-label=${session.t.code.variables}>
      ${callStack(session, line.path, frame.path.length)} ${variables(session, frame)}
      <p class="as-of-line code-label">${session.t.code.asOfLine}</p>
    </div>
  </section>`;
}
