import { html } from "lit-html";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  first: "M6 5v14M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 5v14M6 6l7 6-7 6",
  play: "M8 5v14l11-7zM10 8v8l6-4zM12 10v4l2-2z",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  over: "M4 13a8 7 0 0 1 15.5-2M20 5v6h-6M12 17v1",
  out: "M12 14V4M7 9l5-5 5 5M12 19v1",
  down: "M7 10l5 5 5-5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  target: "M12 3v4M12 17v4M3 12h4M17 12h4M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/**
 * A disabled one keeps the focus, so that the keyboard is not stranded at the end of a log.
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => void} onClick
 * @param {{ disabled?: boolean, style?: string }} [options] `style` is a class, such as "quiet".
 */
export const iconButton = (name, label, onClick, { disabled = false, style = "" } = {}) =>
  html`<button
    class="icon-only ${style}"
    aria-label=${label}
    title=${label}
    aria-disabled=${disabled}
    @click=${disabled ? undefined : onClick}
  >${icon(name)}</button>`;
