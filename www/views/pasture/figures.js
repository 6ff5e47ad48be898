// The animals and the shepherd, drawn around the origin. They keep their colours in both themes.
import { html, svg } from "lit-html";

const SHEEP_OUTLINE = svg`<path fill="#fffdf6" stroke="#8d8672" stroke-width="1.3"
  d="M-6-16a7 7 0 0 1 12 0 7 7 0 0 1 9 8 7 7 0 0 1 2 11 7 7 0 0 1-6 10A7 7 0 0 1 0 17a7 7 0 0 1-11-4 7 7 0 0 1-6-10 7 7 0 0 1 2-11 7 7 0 0 1 9-8z" />`;

export const SHEEP = svg`<g class="figure" stroke-linejoin="round">
  ${SHEEP_OUTLINE}
  <path fill="#b98a68" d="M-6-6c-5-2-10 1-11 5 4 2 9 1 11-1zM6-6c5-2 10 1 11 5-4 2-9 1-11-1z" />
  <path fill="#e7c3a0" d="M-8.5-5h17v7c0 7-4 11-8.5 11S-8.5 9-8.5 2z" />
  <path fill="#fffdf6" d="M-10-5a4 4 0 0 0 6.5 1 4.2 4.2 0 0 0 7 0A4 4 0 0 0 10-5V-9h-20z" />
  <path fill="none" stroke="#3a2d25" stroke-width="2.8" stroke-linecap="round" d="M-4 2v.4M4 2v.4" />
  <path fill="none" stroke="#3a2d25" stroke-width="1.3" stroke-linecap="round" d="M-2 6.5l2 2 2-2M0 8.5v2" />
</g>`;

const WOLF_OUTLINE = svg`<path fill="#66738a" stroke="#39424f" stroke-width="1.3"
  d="M-15-20l9 9H6l9-9 2 16 4 8-12 8-9 8-9-8-12-8 4-8z" />`;

export const WOLF = svg`<g class="figure" stroke-linejoin="round">
  ${WOLF_OUTLINE}
  <path fill="#39424f" d="M-13.5-15l5 5-5.5 3zM13.5-15l-5 5 5.5 3z" />
  <path fill="#e2e7ee" d="M-19 4.2l13-.2 6 5 6-5 13 .2L8.5 11.3 0 19l-8.5-7.7z" />
  <path fill="#ffd45e" d="M-12-4l8 2.5-1.5 2.7-5-1zM12-4L4-1.5l1.5 2.7 5-1z" />
  <path fill="#1d232b" d="M-3.5 9.5h7L0 14zM-8.3-2.8l2 .6V1l-2-.4zM8.3-2.8l-2 .6V1l2-.4z" />
</g>`;

/** The animals as they are seen from afar, by `info`'s numbers. */
export const OUTLINES = [SHEEP_OUTLINE, WOLF_OUTLINE].map((outline) => svg`<g class="figure">${outline}</g>`);

export const SHEPHERD = svg`<g stroke-linejoin="round" stroke-linecap="round">
  <path fill="none" stroke="#a9743a" stroke-width="2.4" d="M-12 19v-29a4 4 0 0 0-8 0v1" />
  <path fill="#d9772b" stroke="#7d3f10" stroke-width="1.2" d="M-9 18c0-12 3-19 9-19s9 7 9 19z" />
  <circle cy="-6" r="6.5" fill="#f6d3b0" stroke="#7d3f10" stroke-width="1.2" />
  <path fill="#f0c75e" stroke="#7d3f10" stroke-width="1.2" d="M-11-9l5-2c0-9 12-9 12 0l5 2z" />
  <path fill="none" stroke="#3a2d25" stroke-width="1.8" d="M-2.3-5.5v.2M2.3-5.5v.2" />
  <circle cx="-11" cy="7" r="2.5" fill="#f6d3b0" stroke="#7d3f10" />
</g>`;

/**
 * An animal the size of the text around it.
 * @param {unknown} figure
 */
export const inlineFigure = (figure) =>
  html`<svg class="inline-figure" viewBox="-23 -23 46 46" aria-hidden="true">${figure}</svg>`;
