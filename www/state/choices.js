/**
 * A part of the session that remembers, for this visit, what has been chosen in one view.
 * @template {object} Chosen
 * @param {Chosen} defaults
 * @returns {new (session: import("./session.js").Session) =>
 *   { chosen: Readonly<Chosen>, choose: (choices: Partial<Chosen>) => void }}
 */
export const choicesPart = (defaults) =>
  class {
    chosen = defaults;

    /** @param {import("./session.js").Session} session */
    constructor(session) {
      this.choose = (/** @type {Partial<Chosen>} */ choices) => {
        this.chosen = { ...this.chosen, ...choices };
        session.changed();
      };
    }
  };
