import { html } from "lit-html";

/** @param {import("../../state/session.js").Session} session */
export const codePanel = ({ t, strategy }) =>
  html`<section class="panel">${t.strategies[strategy].name}</section>`;
