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
  /** @type {{ rows: { top: number, bottom: number }[], room: number, scroll: number } | undefined} Kept, since asking lays out the page. */
  #measures;
  #observer = new ResizeObserver(() => {
    this.#measures = undefined;
    this.#reveal(true);
  });

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
    this.#observer.observe(box);
    box.addEventListener("scroll", () => {
      if (this.#measures) this.#measures.scroll = box.scrollTop;
    });
  }

  /** @param {Target} target */
  update(target) {
    const last = this.#target;
    this.#target = target;
    if (target.text !== last?.text) this.#measures = undefined;
    if (target.text !== last?.text || target.header !== last.header) this.#reveal(true);
    else if (target.row !== last.row) this.#reveal(false);
  }

  dispose() {
    this.#observer.disconnect();
  }

  /** @param {boolean} afresh Whether to move even if the row shows already. */
  #reveal(afresh) {
    if (!this.#target) return;
    this.#measures ??= this.#measure();
    const { rows, room, scroll } = this.#measures;
    const { top, bottom } = rows[this.#target.row];
    const least = bottom - room;
    if (!afresh && scroll >= least && scroll <= top) return;
    const margin = rows[0].top;
    const end = rows[rows.length - 1].bottom + margin - room;
    const wanted = Math.max(
      0,
      Math.min(Math.max(least + margin, rows[this.#target.header].top - margin), end),
    );
    if (wanted !== scroll) this.#box.scrollTop = this.#measures.scroll = wanted;
  }

  #measure() {
    const { children, clientHeight, scrollTop } = this.#box;
    const rows = /** @type {HTMLElement[]} */ ([...children]).map(({ offsetTop, offsetHeight }) => ({
      top: offsetTop,
      bottom: offsetTop + offsetHeight,
    }));
    return { rows, room: clientHeight, scroll: scrollTop };
  }
}
