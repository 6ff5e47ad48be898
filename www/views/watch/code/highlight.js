// @ts-expect-error Prism's types cover only its full bundle, which brings markup and CSS grammars too.
import core from "prismjs/components/prism-core.js";
import "prismjs/components/prism-python.js";
import { html } from "lit-html";

/** @type {typeof import("prismjs")} */
const Prism = core;
Prism.manual = true;

/**
 * The rows are read as one text, since a string or a comment may span several.
 * @param {string[]} rows
 * @param {import("../../../core/languages.js").Language} language
 */
export async function highlight(rows, language) {
  if (language !== "python") await import("./c-family.js");
  /** @type {unknown[][]} */
  const coloured = [[]];
  /** @type {(tokens: import("prismjs").TokenStream, type?: string) => void} */
  function add(tokens, type) {
    if (Array.isArray(tokens)) for (const token of tokens) add(token, type);
    else if (typeof tokens !== "string") add(tokens.content, tokens.type.replace("triple-quoted-", ""));
    else {
      tokens.split("\n").forEach((text, at) => {
        if (at > 0) coloured.push([]);
        coloured.at(-1)?.push(type ? html`<span class="token-${type}">${text}</span>` : text);
      });
    }
  }
  add(Prism.tokenize(rows.join("\n"), Prism.languages[language]));
  return coloured;
}
