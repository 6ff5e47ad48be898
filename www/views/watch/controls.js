// The narration and the row of controls beneath it.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { JUMPS } from "../../core/log.js";
import { narrate } from "../../run/narration.js";
import { jump, seekToTyped, stepBy } from "../../state/navigation.js";
import { WHOLE_SEARCH } from "../../state/playback.js";
import { attach } from "../parts/attach.js";
import { icon, iconButton } from "../parts/icons.js";
import { menu } from "../parts/menu.js";
import "./controls.css";

/** @typedef {import("../../state/session.js").Session} Session */

/**
 * Screen readers hear it after each step by hand, and when playback stops.
 * @param {Session} session
 */
export function narration(session) {
  const isQuiet = session.playback.playing === "search";
  const event = session.routeShown === undefined ? session.moment.event : "best";
  return html`<p class="narration on-${event}" role="status" aria-live=${isQuiet ? "off" : "polite"} aria-busy=${isQuiet}>${narrate(session)}</p>`;
}

/** @param {Session} session */
export function transport(session) {
  const { t, step, playback } = session;
  const { from, to } = playback.range;
  const showsSearch = session.routeShown === undefined;
  const atStart = { disabled: showsSearch && step === from };
  const atEnd = { disabled: showsSearch && step === to };
  const toggle = playback.playing ? "pause" : "play";
  /** After a click, Space should still play, and not press the button again. @param {MouseEvent} event */
  const releaseFocus = ({ detail, target }) =>
    detail > 0 && /** @type {Element} */ (target).closest("button")?.blur();
  return html`<div class="transport row" @click=${releaseFocus}>
    ${iconButton("first", t.controls.first, () => session.seek(playback.range.from), atStart)}
    ${iconButton("back", t.controls.back, () => stepBy(session, -1), atStart)}
    ${iconButton(toggle, t.controls[toggle], () => playback.toggle(), { style: "primary" })}
    ${iconButton("forward", t.controls.forward, () => stepBy(session, 1), atEnd)}
    ${iconButton("last", t.controls.last, () => session.seek(playback.range.to), atEnd)}
  </div>`;
}

/** @param {Session} session */
function speedPicker({ t, playback }) {
  const { speeds, speed } = playback;
  /** @param {Event} event */
  const choose = ({ target }) => {
    playback.speed = Number(/** @type {HTMLSelectElement} */ (target).value);
  };
  return guard(
    [t, speeds.length, speed],
    () => html`<select aria-label=${t.controls.speed} title=${t.controls.speed} @change=${choose}>
      ${speeds.map(
        (option) =>
          html`<option value=${option} .selected=${option === speed}>
            ${option === WHOLE_SEARCH ? t.controls.wholeSearch : t.controls.stepsPerSecond(option)}
          </option>`,
      )}
    </select>`,
  );
}

/** Shows a number in a field, except while the user is typing another. */
class NumberField {
  #isTyping = false;
  #text = "";
  #input;

  /** @param {HTMLInputElement} input */
  constructor(input) {
    this.#input = input;
    input.addEventListener("focus", () => input.select());
    input.addEventListener("input", () => {
      this.#isTyping = true;
    });
    for (const type of ["change", "blur"]) {
      input.addEventListener(type, () => {
        this.#isTyping = false;
        this.update(this.#text);
      });
    }
  }

  /** @param {string} text */
  update(text) {
    this.#text = text;
    if (!this.#isTyping && this.#input.value !== text) this.#input.value = text;
  }
}

/**
 * @param {Session} session
 * @param {"step" | "call"} unit
 */
function numberField(session, unit) {
  const { t, log, moment } = session;
  const [now, last] = unit === "step" ? [moment.step, log.steps - 1] : [moment.call, log.calls];
  /** @param {Event} event */
  const go = ({ target }) => seekToTyped(session, unit, /** @type {HTMLInputElement} */ (target).value);
  return html`<label class="number-field row number">
    <span>${t.controls[unit]}</span>
    <input inputmode="numeric" enterkeyhint="go" autocomplete="off" aria-label=${t.controls[unit]}
      style="width: calc(${t.shell.count(last).length}ch + 20px)"
      @change=${go} ${attach(NumberField, t.shell.count(now))} />
    <span class="muted">/ ${t.shell.total(last, log.complete)}</span>
  </label>`;
}

/** @param {Session} session */
function counters({ t, log, moment }) {
  /** Each has room for its total, so that the row does not wrap halfway. @type {(name: "calls" | "pruned") => unknown} */
  const counter = (name) =>
    html`<span data-counter=${name} style="--digits-to-come: ${String(log[name]).length - String(moment[name]).length}">
      ${t.controls[name]} <b>${t.shell.count(moment[name])}</b>
      <span class="muted">/ ${t.shell.total(log[name], log.complete)}</span>
    </span>`;
  return html`<div class="counters number">${counter("calls")} ${counter("pruned")}</div>`;
}

/** @param {Session} session */
function jumpMenu(session) {
  const { t, compact } = session;
  const rows = JUMPS.map((name) => {
    const { label, back, forward } = t.controls.jumps[name];
    return html`<div class="row">
      <span class="grow">${label}</span>
      ${iconButton("back", back, () => jump(session, name, -1))}
      ${iconButton("forward", forward, () => jump(session, name, 1))}
    </div>`;
  });
  return menu(
    { label: t.controls.jump, face: html`${t.controls.jump}${icon("down")}`, opens: "up" },
    html`${rows}
      <button data-closes @click=${() => session.chooseTool("breakpoints")}>${t.controls.setBreakpoints}</button>
      ${numberField(session, "call")}
      ${compact ? html`${numberField(session, "step")} ${speedPicker(session)}` : nothing}`,
  );
}

/** @param {Session} session */
export function controls(session) {
  const { t } = session;
  if (session.compact)
    return html`<div class="controls row">${transport(session)} ${jumpMenu(session)}</div> ${counters(session)}`;
  return html`<div class="controls row wrap">
    ${transport(session)}
    <div class="row">
      ${iconButton("over", t.controls.jumps.over.forward, () => jump(session, "over", 1))}
      ${iconButton("out", t.controls.jumps.out.forward, () => jump(session, "out", 1))}
      ${jumpMenu(session)}
    </div>
    ${speedPicker(session)} ${numberField(session, "step")} ${counters(session)}
  </div>`;
}
