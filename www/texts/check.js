// The checker's words. They are apart from the rest, since the first screen has no need of them.
import { check as en } from "./en/check.js";
import { check as ko } from "./ko/check.js";

/** @typedef {typeof en} CheckTexts */

export const CHECK_TEXTS = { en, ko };

/** @param {{ settings: { lang: keyof typeof CHECK_TEXTS } }} session */
export const checkTexts = ({ settings }) => CHECK_TEXTS[settings.lang];
