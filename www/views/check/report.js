// What Check mode has to say: an invitation, progress, or the verdict.
import { html, nothing } from "lit-html";
import { explain } from "../../check/explain.js";
import { checkTexts } from "../../texts/check.js";
import { counterexample, diagnosisOf } from "./counterexample.js";

/**
 * @typedef {import("../../state/session.js").Session} Session
 * @typedef {Readonly<import("../../state/checking.js").Checking>} Checking
 * @typedef {import("../../check/result.js").Result} Result
 * @typedef {{ goToLine: (line: number) => void, loadSample: () => void, run: () => void }} Actions
 * @typedef {{ title: unknown, lead?: string, body?: unknown }} Content The first two are read aloud.
 */

/**
 * @param {Session} session
 * @param {{ code: string }} error
 */
export function describeError(session, error) {
  const { errors } = checkTexts(session);
  return errors[/** @type {keyof typeof errors} */ (error.code)](error);
}

/**
 * @param {Session} session
 * @param {Checking} checking
 * @param {Actions} actions
 */
export function report(session, checking, actions) {
  const { title, lead, body } = contentOf(session, checking, actions);
  return html`<section class="panel report">
    <div role="status">
      ${retried(session, checking)}
      <h2>${title}</h2>${lead ? html`<p class="lead">${lead}</p>` : nothing}
    </div>
    ${body}
  </section>`;
}

/**
 * How the tree that failed last time went. Once there is a verdict, only good news adds to it.
 * @type {(session: Session, checking: Checking) => unknown}
 */
function retried(session, { retried, isOutdated, progress }) {
  const t = checkTexts(session);
  if (!retried || isOutdated) return nothing;
  const { got, expected } = retried;
  if (got === expected) return html`<p class="retried is-right">${t.mended(expected)}</p>`;
  return progress ? html`<p class="retried">${t.notMended}</p>` : nothing;
}

/** @type {(session: Session, checking: Checking, actions: Actions) => Content} */
function contentOf(session, checking, actions) {
  const t = checkTexts(session);
  const { progress, ending, source } = checking;
  if (progress) return underWay(session, progress, checking);
  if (checking.runsElsewhere) return elsewhere(session, checking.language ?? "other");
  if (ending.error) return { title: describeError(session, ending.error) };
  if (ending.stopped) return { title: t.stopped };
  if (ending.result && source.trim())
    return checking.isOutdated
      ? outdated(session, ending.result, checking.suspect && actions.run)
      : verdict(session, ending.result, actions);
  const sample = html`<div><button @click=${actions.loadSample}>${t.sample}</button></div>`;
  return {
    title: t.introTitle,
    body: html`<p>${t.intro}</p><p class="muted">${t.privacy}</p>${source.trim() ? nothing : sample}`,
  };
}

/** @type {(session: Session, progress: import("../../state/checking.js").Progress, checking: Checking) => Content} */
function underWay(session, { phase, fraction, tried, rightOn }, { language, isOutdated }) {
  const t = checkTexts(session);
  const inCpp = { ...t.phases, download: t.phases.downloadClang, start: t.phases.compile };
  const doing = (language === "cpp" ? inCpp : t.phases)[phase];
  const isEncouraging = rightOn && !isOutdated;
  return {
    title: isEncouraging ? html`<span class="badge correct">${t.correctSoFar[rightOn]}</span>` : doing,
    lead: isEncouraging ? doing : undefined,
    body: html`<progress aria-label=${doing} value=${fraction ?? nothing}></progress>
      <p class="muted number">${tried && !isOutdated ? t.soFar(tried) : "\u00a0"}</p>`,
  };
}

/**
 * The verdict goes, but its tree stays at hand while the fault is mended.
 * @type {(session: Session, result: Result, retry?: () => void) => Content}
 */
function outdated(session, result, retry) {
  const t = checkTexts(session);
  const again = html`<div><button class="primary retry" @click=${retry}>${t.retry}</button></div>`;
  return {
    title: t.outdated,
    body: result.info
      ? html`${retry ? again : nothing}<p class="muted">${t.lastTree}</p>${counterexample(session, result)}`
      : nothing,
  };
}

/** @type {(session: Session, language: import("../../check/source.js").Language) => Content} */
function elsewhere(session, language) {
  const t = checkTexts(session);
  return {
    title: language === "other" ? t.elsewhereUnknown : t.elsewhere(t.languages[language]),
    body: html`<p>${t.useTrees}</p>`,
  };
}

/** @type {(session: Session, result: Result, actions: Actions) => Content} */
function verdict(session, result, { goToLine }) {
  const t = checkTexts(session);
  const { line, message, printed, diagnosis } = result;
  // Such a diagnosis has the message in it.
  const isTold = diagnosis?.finding.kind === "threw" || (diagnosis && !message);
  const { kind, headline, caveat, lead, notes, speed } = explain(result, t);
  const fault = html`<div class="fault">
    ${line && !diagnosis ? html`<button @click=${() => goToLine(line)}>${t.line(line)}</button>` : nothing}
    <code>${message}</code>
  </div>`;
  const output = html`<h3 id="printed">${t.printed}</h3>
    <pre class="printed" role="group" tabindex="0" aria-labelledby="printed">${printed}</pre>`;
  return {
    title: html`<span class="verdict badge ${kind}">${headline}</span> ${caveat}`,
    lead,
    body: html`${(line || message) && !isTold ? fault : nothing} ${diagnosisOf(session, result, goToLine)}
      ${speed ? nothing : counterexample(session, result, Boolean(diagnosis))}
      ${paragraphs(notes)} ${speed ? speedPoint(session, result, speed) : nothing} ${printed ? output : nothing}`,
  };
}

/** @param {string[]} texts */
const paragraphs = (texts) => texts.map((text) => html`<p>${text}</p>`);

/** Where a comment wraps, its tail would otherwise look like code. @param {string} code */
const withMutedComments = (code) =>
  code.split(/((?:#|\/\/) .*)/).map((part, at) => (at % 2 ? html`<span class="muted">${part}</span>` : part));

/**
 * @param {Session} session
 * @param {Result} result
 * @param {NonNullable<import("../../check/explain.js").Explanation["speed"]>} speed
 */
function speedPoint(session, result, { cost, notes, memo }) {
  return html`<div class="speed">
    <h3>${checkTexts(session).speedTitle}</h3>
    ${paragraphs([cost, ...notes])} ${memo ? html`<pre class="memo">${withMutedComments(memo)}</pre>` : nothing}
    ${counterexample(session, result)}
  </div>`;
}
