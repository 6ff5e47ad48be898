// The narration and the row of controls beneath it.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { JUMPS } from "../../core/log.js";
import { jump, seekToTyped } from "../../state/navigation.js";
import { WHOLE_SEARCH } from "../../state/playback.js";
import { attach } from "../parts/attach.js";
import { icon, iconButton } from "../parts/icons.js";
import { menu } from "../parts/menu.js";
import { withCode } from "../parts/with-code.js";
import { notice } from "../shell/notice.js";
import "./controls.css";

/** @typedef {import("../../state/session.js").Session} Session */

/**
 * Screen readers hear it after each step by hand, and when playback stops. Notices show beside it.
 * @param {Session} session
 * @param {unknown} [offer] A button to stand beside it.
 */
export function narration(session, offer = nothing) {
  const { playback, watch, screen } = session;
  const isQuiet = playback.playing && !playback.isOnRoute;
  const { text, tone } = watch.narration;
  const { action } = watch.now;
  return html`<div class="telling-row ${action ? "asks" : ""}">
    <p class="narration on-${tone}" role="status" aria-live=${isQuiet ? "off" : "polite"} aria-busy=${isQuiet}><span>${withCode(text)}</span></p>
    ${action ? html`<button class="primary" data-once @click=${action.run}>${action.label(session.t)}</button>` : nothing}
    ${offer}
    ${screen.dialog ? nothing : notice(session)}
  </div>`;
}

/** @param {Session} session */
export function transport({ t, playback, watch }) {
  const { range, position, isOnRoute } = playback;
  const isWhole = isOnRoute || watch.cursor.line === undefined;
  const atStart = { disabled: isWhole && position === range.from };
  const atEnd = { disabled: isWhole && position === range.to };
  const toggle = playback.playing ? "pause" : "play";
  return html`<div class="transport row">
    ${iconButton("first", t.controls.first, () => playback.goTo(range.from), atStart)}
    ${iconButton("back", t.controls.back, () => playback.stepBy(-1), atStart)}
    ${iconButton(toggle, t.controls[toggle], () => playback.toggle(), { style: "primary", disabled: range.from === range.to && !isOnRoute })}
    ${iconButton("forward", t.controls.forward, () => playback.stepBy(1), atEnd)}
    ${iconButton("last", t.controls.last, () => playback.goTo(range.to), atEnd)}
  </div>`;
}

/** @param {Session} session */
function speedPicker({ t, playback }) {
  const { speeds, speed } = playback;
  /** @param {Event} event */
  const choose = ({ target }) => playback.setSpeed(Number(/** @type {HTMLSelectElement} */ (target).value));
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

/** Largest first, with their lengths in seconds. */
const TIME_UNITS = Object.entries({ year: 31_557_600, day: 86_400, hour: 3600, minute: 60 });

/** @param {Session} session */
export function fasterButton({ t, playback, screen, settings }) {
  const seconds = playback.longWait;
  if (!seconds) return nothing;
  const [unit, length] = TIME_UNITS.filter(([, length]) => seconds >= length)[0];
  const count = Math.round(seconds / length);
  const time = () => count.toLocaleString(settings.lang, { style: "unit", unit, unitDisplay: "long" });
  return html`<button class="faster" @click=${() => playback.speedUp()}>
    ${screen.compact ? nothing : html`<span class="muted">${guard([count, unit, t], () => t.controls.timeLeft(time()))}</span>`}
    ${t.controls.faster}
  </button>`;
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
    // Enter on an unchanged number is no `change`, yet that call's start may be far from here.
    input.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" && !this.#isTyping) input.dispatchEvent(new Event("change"));
    });
    for (const type of ["input", "change", "blur"]) {
      input.addEventListener(type, () => {
        this.#isTyping = type === "input";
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
  const { t, watch } = session;
  const { log } = watch.run;
  const [now, last] =
    unit === "step" ? [watch.cursor.step, log.steps - 1] : [watch.now.stack.at(-1)?.call ?? 1, log.calls];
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
function counters({
  t,
  watch: {
    run: { log },
    now,
  },
}) {
  /** Each has room for its total, so that the row does not wrap halfway. @type {(name: "calls" | "pruned") => unknown} */
  const counter = (name) =>
    html`<span data-counter=${name} style="--digits-to-come: ${String(log[name]).length - String(now[name]).length}">
      ${t.controls[name]} <b>${t.shell.count(now[name])}</b>
      <span class="muted">/ ${t.shell.total(log[name], log.complete)}</span>
    </span>`;
  return html`<div class="counters number">${counter("calls")} ${counter("pruned")}</div>`;
}

/** @param {Session} session */
function jumpMenu(session) {
  const { t, screen } = session;
  /** @param {(typeof JUMPS)[number]} name */
  const row = (name) => {
    const { label, back, forward } = t.controls.jumps[name];
    return html`<div class="row">
      <span class="grow">${label}</span>
      ${iconButton("back", back, () => jump(session, name, -1))}
      ${iconButton("forward", forward, () => jump(session, name, 1))}
    </div>`;
  };
  return menu(
    { label: t.controls.jump, face: html`${t.controls.jump}${icon("down")}`, opens: "up" },
    html`${guard([t], () => JUMPS.map(row))}
      <button data-closes @click=${() => session.watch.useTool("breakpoints")}>${t.controls.setBreakpoints}</button>
      ${numberField(session, "call")}
      ${screen.compact ? html`${numberField(session, "step")} ${speedPicker(session)}` : nothing}`,
  );
}

/** @param {Session} session */
export function controls(session) {
  const { t } = session;
  // A small screen has one place for the two, and nobody jumps while it plays.
  if (session.screen.compact)
    return html`<div class="controls row">${transport(session)} ${(session.playback.longWait ? fasterButton : jumpMenu)(session)}</div> ${counters(session)}`;
  return html`<div class="controls row wrap">
    ${transport(session)}
    <div class="debugger row">
      ${iconButton("over", t.controls.jumps.over.forward, () => jump(session, "over", 1))}
      ${iconButton("out", t.controls.jumps.out.forward, () => jump(session, "out", 1))}
      ${jumpMenu(session)}
    </div>
    ${speedPicker(session)} ${numberField(session, "step")} ${counters(session)}
  </div>`;
}
