// Keeps the address in step with the screen.
import { writeLink } from "../state/link.js";
import { linkOf } from "../state/show-link.js";

/** @import { Link } from "../state/link.js" */
/** @import { Session } from "../state/session.js" */

/** Safari throws if the address changes more than 100 times in 30 seconds. */
const WRITE_DELAY_MS = 500;
/** The state of the history entries that the page wrote, as against links from elsewhere. */
const OUR_ENTRY = "sheep-and-wolves";

/** @type {(keyof Link)[]} */
const WORK = ["moves", "breakpoints", "lines", "source"];

export const isOurEntry = () => history.state === OUR_ENTRY;

/** Another tree, mode or lesson is a new history entry; steps and edits rewrite the current one. */
export class Address {
  #session;
  /** @type {Link} The screen, as of the last change. */
  #link = {};
  /** The address as last seen. If it differs now, a `hashchange` is on its way. */
  #hash = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isBehind = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // One action makes several changes, and only their result is worth an address.
    session.subscribe(() => {
      if (!this.#isBehind) queueMicrotask(() => this.#follow());
      this.#isBehind = true;
    });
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
    this.#isBehind = false;
    const [before, now] = [this.#link, linkOf(this.#session)];
    const changes = /** @type {(keyof Link)[]} */ (Object.keys(now)).filter(
      (field) => `${before[field]}` !== `${now[field]}`,
    );
    const isOtherTree = now.tree !== before.tree;
    if (changes.length === 0 && !isOtherTree) return;
    const hasMoved = now.mode !== before.mode || (isOtherTree && !this.#session.trees.wasEdited);
    const isNewEntry = now.lesson !== before.lesson || (hasMoved && !now.lesson);
    if (isNewEntry && this.#timer) this.#write("replaceState");
    this.#link = now;
    // The user's work is written at once, so that a reload straight after it keeps it.
    const isWork = isOtherTree || changes.some((field) => WORK.includes(field));
    if (isNewEntry || isWork) this.#write(isNewEntry ? "pushState" : "replaceState");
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
