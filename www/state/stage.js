/** In the order of their buttons. `stack` is the call stack with its variables. */
export const PANELS = /** @type {const} */ (["tree", "search", "code", "stack"]);

/** @typedef {(typeof PANELS)[number]} Panel */

/** Which panels Present shows: the teacher's lasting choice, and those that a lesson's page talks about. */
export class Stage {
  /** @type {Panel[]} */
  #chosen;
  /** @type {readonly Panel[]} */
  #asked = [];
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    const kept = session.store.load("panels");
    this.#chosen = Array.isArray(kept) ? PANELS.filter((panel) => kept.includes(panel)) : ["tree"];
  }

  /** @returns {Panel[]} Never none. */
  get panels() {
    const shown = PANELS.filter((panel) => this.#chosen.includes(panel) || this.#asked.includes(panel));
    return shown.length > 0 ? shown : ["tree"];
  }

  /** @param {Panel} panel */
  toggle(panel) {
    const isShown = this.panels.includes(panel);
    const others = this.panels.filter((other) => other !== panel && !this.#asked.includes(other));
    this.#chosen = [...new Set([...this.#chosen, ...others, panel])].filter(
      (other) => other !== panel || !isShown,
    );
    this.#asked = this.#asked.filter((other) => other !== panel);
    this.#session.store.save("panels", this.#chosen);
    this.#session.changed();
  }

  /** @param {readonly Panel[]} panels They show until the next request, and are not kept. */
  askFor(panels) {
    this.#asked = panels;
    this.#session.changed();
  }
}
