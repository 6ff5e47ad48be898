// Keeps the address in step with the screen.
import { writeLink } from "../state/link.js";

/** @import { Link } from "../state/link.js" */
/** @import { Session } from "../state/session.js" */

/** Safari throws if the address changes more than 100 times in 30 seconds. */
const WRITE_DELAY_MS = 500;
/** The state of the history entries that the page wrote, as against links from elsewhere. */
const OUR_ENTRY = "sheep-and-wolves";

export const isOurEntry = () => history.state === OUR_ENTRY;

/**
 * What is on screen.
 * @param {Session} session
 * @returns {Link}
 */
export function linkOf({ tree, strategy, step, code, lang, mode, lesson }) {
  return {
    tree,
    strategy,
    step,
    code,
    lang,
    mode: mode === "watch" ? undefined : mode,
    lesson: lesson?.id,
    page: lesson?.page ? lesson.page + 1 : undefined,
  };
}

/** Another tree, mode or lesson is a new history entry; steps and edits rewrite the current one. */
export class Address {
  #session;
  /** @type {Link} The screen, as of the last change. */
  #link = {};
  /** The address as last seen. If it differs now, a `hashchange` is on its way. */
  #hash = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // One action makes several changes, and only their result is worth an address.
    session.subscribe(() => queueMicrotask(() => this.#follow()));
  }

  /**
   * Takes the screen as belonging to the current history entry.
   * @param {{ overwrite: boolean }} options
   */
  restart({ overwrite }) {
    this.#stopTimer();
    this.#link = linkOf(this.#session);
    this.#hash = location.hash;
    if (overwrite) this.#write("replaceState");
  }

  #follow() {
    const [before, now] = [this.#link, linkOf(this.#session)];
    if (Object.entries(now).every(([field, value]) => before[/** @type {keyof Link} */ (field)] === value))
      return;
    const isOtherTree = now.tree !== before.tree;
    const hasMoved = now.mode !== before.mode || (isOtherTree && !this.#session.wasEdited);
    const isNewEntry = now.lesson !== before.lesson || (hasMoved && !now.lesson);
    if (isNewEntry && this.#timer) this.#write("replaceState");
    this.#link = now;
    // A tree is written at once, so that a reload straight after an edit shows it.
    if (isNewEntry || isOtherTree) this.#write(isNewEntry ? "pushState" : "replaceState");
    else this.#timer ??= setTimeout(() => this.#write("replaceState"), WRITE_DELAY_MS);
  }

  /** @param {"pushState" | "replaceState"} how */
  #write(how) {
    this.#stopTimer();
    if (location.hash !== this.#hash) return;
    try {
      history[how](OUR_ENTRY, "", writeLink(this.#link));
      this.#hash = location.hash;
    } catch {
      this.#timer = setTimeout(() => this.#write("replaceState"), 10 * WRITE_DELAY_MS);
    }
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
