// What the code panel shows of a solution's own run: what came of it, its state, and its prints.
import { html, nothing } from "lit-html";
import { TraceRun } from "../../../run/trace-run.js";
import { traceTexts } from "../../../texts/trace.js";
import { attach } from "../../parts/attach.js";
import { listing } from "../code/listing.js";
import { callStack } from "../code/stack.js";
import { tracedVariables } from "./variables.js";
import "./trace.css";

/** @import { Session } from "../../../state/session.js" */

const PRINTED_BYTES = 4000;

/** Keeps the latest print in view. */
class Tail {
  #text = "";
  #box;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
  }

  /** @param {string} text */
  update(text) {
    if (text === this.#text) return;
    this.#text = text;
    this.#box.textContent = text;
    this.#box.scrollTop = this.#box.scrollHeight;
  }
}

/** @type {(session: Session, run: TraceRun) => unknown} */
function outcome({ t, watch }, run) {
  const say = traceTexts(t).panel;
  const { kind, text } = run.ending(t);
  const step = run.diagnosis?.step ?? run.log.steps - 1;
  const line = run.program.marks(watch.cursor, watch.source).current[0] + 1;
  return html`<div class="outcome row is-${kind}">
    <p class="grow" title=${text}>${text}</p>
    <button aria-disabled=${watch.cursor.step === step} @click=${() => watch.seek(step)}>${run.diagnosis ? say.toFault : say.toEnd}</button>
    <button class="quiet icon-only line-stop" aria-label=${say.breakpoint(line)} title=${say.breakpoint(line)}
      aria-pressed=${watch.lens.lines.has(line)} @click=${() => watch.toggleLine(line)}></button>
  </div>`;
}

/** It is there from the first step if the run ever prints, so that nothing moves when it does. */
function printed(/** @type {Session} */ { t, watch }, /** @type {TraceRun} */ { trace, log }) {
  if (!trace.printed(log.steps - 1, 4)) return nothing;
  const label = traceTexts(t).panel.printed;
  return html`<div class="code-row prints">
    <span class="code-label" aria-hidden="true">${label}</span>
    <pre class="grow" role="group" tabindex="0" translate="no" aria-label=${label}
      ${attach(Tail, trace.printed(watch.cursor.step, PRINTED_BYTES).replace(/\n$/, ""))}></pre>
  </div>`;
}

/** @type {(view: (session: Session, run: TraceRun) => unknown) => (session: Session) => unknown} */
const onceTraced = (view) => (session) =>
  session.watch.run instanceof TraceRun ? view(session, session.watch.run) : nothing;

export const [tracedOutcome, tracedPrints] = [outcome, printed].map(onceTraced);

/** @param {Session} session */
export function tracedCode(session) {
  const { t, watch } = session;
  const { run } = watch;
  const isTraced = run instanceof TraceRun;
  return html`${isTraced ? outcome(session, run) : nothing} ${listing(session)}
  ${
    isTraced
      ? html`<div class="program-state" role="group" tabindex="0" aria-label=${t.code.variables}>
          ${callStack(session)} ${tracedVariables(session)}
          <p class="as-of-line code-label">${traceTexts(t).panel.asOfLine}</p>
        </div>
        ${printed(session, run)}`
      : nothing
  }`;
}
