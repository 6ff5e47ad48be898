import { cleanSource, detectLanguage } from "../check/source.js";
import { LANGUAGES } from "../core/languages.js";
import { Shelf } from "./shelf.js";

/** @typedef {import("./shelf.js").Saved<string>} Solution */

/**
 * The solutions that the user has written or brought, and the one that is open in the editor.
 * Only typing changes a solution: whatever else arrives becomes one of its own.
 */
export class Solutions {
  /** @type {Solution | undefined} Unset while the editor is empty and new. */
  current;
  /** Rises whenever another solution is opened. */
  openings = 0;
  #session;
  #shelf;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    /** @type {Shelf<string>} */
    this.#shelf = new Shelf(session, "solution", (value) => typeof value === "string");
    const draft = this.#takeFirstVersion();
    this.current = draft ?? this.#shelf.get(String(session.store.load("open-solution"))) ?? this.all[0];
    // Tabs that have one solution open all show its latest text.
    session.store.watch("solution:", () => {
      if (this.current) this.current = this.#shelf.get(this.current.id) ?? this.current;
      else if (this.openings === 0) this.current = this.all[0];
      session.changed();
    });
  }

  /** The latest first. */
  get all() {
    return this.#shelf.all;
  }

  /** Whether the last change will survive a reload. */
  get isKept() {
    return this.#shelf.isKept;
  }

  get text() {
    return this.current?.value ?? "";
  }

  /**
   * The open solution, ready to run.
   * @returns {import("../run/run.js").Source | undefined} Nothing if it is in none of our languages.
   * @throws If it is too large, or is no text.
   */
  get source() {
    const text = cleanSource(this.text);
    const language = /** @type {keyof typeof LANGUAGES} */ (detectLanguage(text));
    return language in LANGUAGES ? { language, text } : undefined;
  }

  /** @param {string} text What the user has made of the open solution. */
  edit(text) {
    if (text === this.text) return;
    const { id, name = "" } = this.current ?? {};
    const shelf = this.#shelf;
    this.current = shelf.isUntouched(this.current)
      ? shelf.revise(this.current, text)
      : shelf.add(text, { name });
    if (this.current.id !== id) this.#session.store.save("open-solution", this.current.id);
    this.#session.changed();
  }

  /**
   * Opens a listing, a sample, a file or a link's code. The same text is not saved twice.
   * @param {string} text
   * @param {string} [name]
   */
  take(text, name = "") {
    text = text.replace(/\r\n?/g, "\n");
    this.open(this.all.find(({ value }) => value === text) ?? this.#shelf.add(text, { name }));
  }

  /**
   * Opens one of many files that were checked together. It is saved only once it is edited.
   * @param {string} text
   * @param {string} name
   */
  view(text, name) {
    this.open({ id: "", name, savedAt: 0, revision: 0, value: text });
  }

  /** @param {Solution | undefined} solution Nothing starts a new one. */
  open(solution) {
    const left = this.current && this.#shelf.get(this.current.id);
    if (left && left.id !== solution?.id && !left.name && !left.value.trim()) this.#shelf.remove(left.id);
    this.current = solution && (this.#shelf.get(solution.id) ?? solution);
    this.openings++;
    this.#session.store.save("open-solution", solution?.id);
    this.#session.changed();
  }

  /**
   * @param {Solution} solution
   * @param {string} name
   */
  rename({ id }, name) {
    const renamed = this.#shelf.touch(id, name.trim());
    if (renamed && id === this.current?.id) this.current = renamed;
  }

  /**
   * @param {Solution} solution
   * @returns {() => void} Puts it back.
   */
  delete({ id, name, savedAt, value }) {
    const wasOpen = id === this.current?.id;
    this.#shelf.remove(id);
    if (wasOpen) this.open(this.all[0]);
    return () => {
      const back = this.#shelf.add(value, { name, savedAt });
      if (wasOpen) this.open(back);
    };
  }

  /**
   * Version 1 kept one draft, which stays as it is for a tab that still runs that version. Each
   * text of it is taken once, so a deleted one does not come back.
   */
  #takeFirstVersion() {
    const { store } = this.#session;
    const draft = store.load("draft");
    if (typeof draft !== "string" || !draft.trim() || draft === store.load("draft-taken-from-v1")) return;
    const taken = this.all.find(({ value }) => value === draft) ?? this.#shelf.add(draft);
    if (this.isKept) store.save("draft-taken-from-v1", draft);
    store.save("open-solution", taken.id);
    return taken;
  }
}
