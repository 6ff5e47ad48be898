const LIMIT = 200;

/**
 * Undo and redo over whole values. The current value stays with the caller.
 * @template T
 */
export class History {
  /** @type {T[]} */
  #past = [];
  /** @type {T[]} */
  #future = [];

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {T} replaced */
  add(replaced) {
    this.#past = [...this.#past.slice(1 - LIMIT), replaced];
    this.#future = [];
  }

  /** @param {T} current */
  undo(current) {
    if (this.canUndo) this.#future.push(current);
    return this.#past.pop();
  }

  /** @param {T} current */
  redo(current) {
    if (this.canRedo) this.#past.push(current);
    return this.#future.pop();
  }
}
