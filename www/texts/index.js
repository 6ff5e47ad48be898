/** @typedef {typeof import("./en/index.js")} Texts */

/** The languages that have been fetched. A visit seldom needs both. */
export const TEXTS = /** @type {{ en: Texts, ko: Texts }} */ ({});

/** @param {keyof typeof TEXTS} lang */
export async function loadTexts(lang) {
  TEXTS[lang] = await (lang === "ko" ? import("./ko/index.js") : import("./en/index.js"));
}
