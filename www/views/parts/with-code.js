import { html } from "lit-html";

/** A sentence in which `names` between backticks are code. @param {string} text */
export const withCode = (text) =>
  text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? html`<code translate="no">${part}</code>` : part));
