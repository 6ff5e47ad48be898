import { loadTexts, TEXTS } from "../texts/index.js";
import { isChoice } from "./link.js";

/** The page's language, and the listing's. */
export class Settings {
  #session;

  /**
   * @param {import("./session.js").Session} session
   * @param {"ko" | "en"} lang The browser's; a link or an earlier choice outranks it.
   */
  constructor(session, lang) {
    this.#session = session;
    /** @param {string} field @returns {any} */
    const chosen = (field) => [session.store.load(field)].find((value) => isChoice(field, value));
    /** @type {"ko" | "en"} */
    this.lang = chosen("lang") ?? lang;
    /** @type {import("../core/languages.js").Language | undefined} Unset means the run's own language. */
    this.code = chosen("code");
  }

  /**
   * What a link asks for lasts only for this visit.
   * @param {Partial<Pick<Settings, "lang" | "code">>} settings
   */
  adopt({ lang = this.lang, code = this.code }) {
    const tell = () => this.#session.notify(this.#session.t.shell.loadFailed);
    if (TEXTS[lang]) this.lang = lang;
    else loadTexts(lang).then(() => this.adopt({ lang }), tell);
    this.code = code;
    this.#session.changed();
  }

  /** @param {Partial<Pick<Settings, "lang" | "code">>} choices */
  choose(choices) {
    for (const [field, value] of Object.entries(choices)) this.#session.store.save(field, value);
    this.adopt(choices);
  }
}
