import * as en from "./en/index.js";
import * as ko from "./ko/index.js";

/** @typedef {typeof en} Texts */

/** @type {{ en: Texts, ko: Texts }} */
export const TEXTS = { en, ko };
