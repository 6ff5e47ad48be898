// @ts-expect-error Prism's types cover only its full bundle, which brings markup and CSS grammars too.
import core from "prismjs/components/prism-core.js";
import "prismjs/components/prism-python.js";
import { html } from "lit-html";

/** @type {typeof import("prismjs")} */
const Prism = core;
Prism.manual = true;

/**
 * @param {import("prismjs").TokenStream} tokens
 * @returns {unknown}
 */
function spans(tokens) {
  if (typeof tokens === "string") return tokens;
  if (Array.isArray(tokens)) return tokens.map(spans);
  return html`<span class="token-${tokens.type}">${spans(tokens.content)}</span>`;
}

/**
 * A row at a time is enough, since no listing has a string or a comment that spans rows.
 * @param {string[]} rows
 * @param {import("../../../core/languages.js").Language} language
 */
export async function highlight(rows, language) {
  if (language !== "python") await import("./c-family.js");
  return rows.map((row) => spans(Prism.tokenize(row, Prism.languages[language])));
}
