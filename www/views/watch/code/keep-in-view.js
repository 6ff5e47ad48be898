/**
 * @typedef {object} Target
 * @property {string} text The listing.
 * @property {number} row
 * @property {number} header The first row of that row's function.
 */

/**
 * Scrolls a listing, and never the page, so that a row shows. It moves as seldom as it can, and then
 * to where most of the row's function shows too.
 */
export class KeepInView {
  #box;
  /** @type {Target | undefined} */
  #target;
  #observer = new ResizeObserver(() => this.#reveal(true));

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
    this.#observer.observe(box);
  }

  /** @param {Target} target */
  update(target) {
    const last = this.#target;
    this.#target = target;
    if (target.text !== last?.text || target.header !== last.header) this.#reveal(true);
    else if (target.row !== last.row) this.#reveal(false);
  }

  dispose() {
    this.#observer.disconnect();
  }

  /** @param {boolean} afresh Whether to move even if the row shows already. */
  #reveal(afresh) {
    if (!this.#target) return;
    const box = this.#box;
    const rows = /** @type {HTMLCollectionOf<HTMLElement>} */ (box.children);
    const { offsetTop: top, offsetHeight: height } = rows[this.#target.row];
    const least = top + height - box.clientHeight;
    if (!afresh && box.scrollTop >= least && box.scrollTop <= top) return;
    const margin = rows[0].offsetTop;
    box.scrollTop = Math.max(least + margin, rows[this.#target.header].offsetTop - margin);
  }
}
