// What the sections of the Share dialog have in common.
import { html } from "lit-html";
import { choicesPart } from "../../state/choices.js";
import { sharing as en } from "../../texts/en/sharing.js";
import { sharing as ko } from "../../texts/ko/sharing.js";
import { icon } from "../parts/icons.js";
import { copyText } from "../shell/notice.js";

/** @import { Session } from "../../state/session.js" */

/** @param {Session} session */
export const wordsOf = ({ settings }) => ({ en, ko })[settings.lang];

/** The ranges are as typed. */
const DEFAULTS = {
  /** @type {keyof typeof import("../../export/source.js").SOURCE_FORMATS} */
  format: "python",
  /** @type {"route" | "steps"} */
  film: "steps",
  filmRange: { from: "", to: "" },
  /** @type {"code" | "search" | undefined} */
  filmPanel: undefined,
  perSecond: 1,
  loops: false,
  loopRange: { from: "", to: "" },
  /** @type {"code" | "search" | undefined} */
  playerPanel: undefined,
};

export const Choices = choicesPart(DEFAULTS);

/**
 * A text that can be selected by hand too, should the browser refuse to copy.
 * @param {Session} session
 * @param {{ text: string, rows: number, label: string, copy: string }} field
 */
export function copyable(session, { text, rows, label, copy }) {
  /** @param {Event} event */
  const selectAll = ({ target }) => /** @type {HTMLTextAreaElement} */ (target).select();
  return html`<div class="copyable">
    <textarea readonly wrap="off" rows=${rows} aria-label=${label} .value=${text} @focus=${selectAll}></textarea>
    <button @click=${() => copyText(session, text)}>${icon("copy")}${copy}</button>
  </div>`;
}

/**
 * @param {Session} session
 * @param {"filmRange" | "loopRange"} which
 * @returns {{ from: number, to: number } | undefined} Nothing unless they are two of the run's steps, in order.
 */
export function typedRange(session, which) {
  const range = session.part(Choices).chosen[which];
  const [from, to] = [range.from, range.to].map((text) => (/^\d+$/.test(text) ? Number(text) : NaN));
  return from < to && to < session.watch.run.log.steps ? { from, to } : undefined;
}

/**
 * @param {Session} session
 * @param {"filmRange" | "loopRange"} which
 * @param {boolean} isOn
 */
export function rangeFields(session, which, isOn) {
  const choices = session.part(Choices);
  /** @param {"from" | "to"} end */
  function field(end) {
    /** @param {{ target: HTMLInputElement }} event */
    const type = ({ target }) =>
      choices.choose({
        [which]: { ...choices.chosen[which], [end]: target.value.normalize("NFKC").replace(/[,\s]/g, "") },
      });
    return html`<input inputmode="numeric" autocomplete="off" aria-label=${wordsOf(session)[which][end]} ?disabled=${!isOn}
      size=${`${session.watch.run.log.steps}`.length + 1} .defaultValue=${choices.chosen[which][end]} @input=${type} />`;
  }
  return html`<span class="row">${field("from")} – ${field("to")}</span>`;
}

/**
 * @template {keyof typeof DEFAULTS} Key
 * @param {Session} session
 * @param {Key} key
 * @param {{ label: string, options: [(typeof DEFAULTS)[Key], string][] }} field
 */
export function picker(session, key, { label, options }) {
  const choices = session.part(Choices);
  /** @param {{ target: HTMLSelectElement }} event */
  const choose = ({ target }) => choices.choose({ [key]: options[target.selectedIndex][0] });
  return html`<select aria-label=${label} @change=${choose}>
    ${options.map(([value, name]) => html`<option .selected=${value === choices.chosen[key]}>${name}</option>`)}
  </select>`;
}

/** @type {(session: Session, key: "filmPanel" | "playerPanel") => unknown} */
export function panelPicker(session, key) {
  const words = wordsOf(session);
  const { alone, code, search } = words.panels;
  return picker(session, key, {
    label: words[key],
    options: [
      [undefined, alone],
      ["code", code],
      ["search", search],
    ],
  });
}
