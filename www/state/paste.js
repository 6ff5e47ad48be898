// What a pasted, dropped or typed text holds.
import { coreError } from "../core/errors.js";
import { MAX_TEXT_BYTES, read } from "../core/parse.js";
import { LESSONS, treeOfLesson } from "./lessons.js";
import { readLink } from "./link.js";

/** @import { Problem } from "../core/parse.js" */
/** @import { Tree } from "../core/tree.js" */

/** @typedef {{ trees: Tree[], problems: Problem[], link?: import("./link.js").Link }} Reading */

/** The "#" part of an address, with or without the rest. A Python comment is neither. */
const LINK = /(?:(?<=[\w/])#|#(?=info=\d+&|lesson=[a-z]))[^\s"'<>)\]]+/gi;
const EXCERPT_CHARACTERS = 20;

/**
 * @param {string} text
 * @returns {Reading}
 */
export function readPasted(text) {
  const found = read(text);
  if (text.length > MAX_TEXT_BYTES) return found;
  try {
    const links = [...new Set(text.match(LINK))]
      .flatMap((hash) => readLink(hash) ?? [])
      .filter(({ tree, lesson }) => tree || lesson);
    const trees = links.flatMap(({ tree, lesson = "" }) =>
      Object.hasOwn(LESSONS, lesson) ? treeOfLesson(lesson) : (tree ?? []),
    );
    if (found.trees.length > 0 || links.length === 0) return { ...found, trees: [...found.trees, ...trees] };
    return { trees, problems: [], link: links.length === 1 ? links[0] : undefined };
  } catch (damage) {
    return found.trees.length > 0 ? found : { trees: [], problems: [/** @type {Problem} */ (damage)] };
  }
}

/** Half-typed text is always wrong, so it is read at a pause. */
const TYPING_PAUSE_MS = 350;
/** With these the text itself is no use in the box. */
const REFUSALS = ["TEXT_TOO_LARGE", "NOT_TEXT", "EMPTY_TEXT"];

/** The Paste dialog's text. It outlasts the dialog, so closing that loses nothing. */
export class PasteBox {
  text = "";
  /** @type {string[]} Typed texts that a paste or a file has displaced, latest last. */
  setAside = [];
  /** @type {Reading & { text: string }} The last text read, and what it held. */
  reading = { text: "", trees: [], problems: [] };
  page = 0;
  /** Whether the user has written in it, so that it may be nowhere else. */
  #isTyped = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  get #holdsTyping() {
    return this.#isTyped && this.text.trim() !== "";
  }

  /** @param {string} text */
  type(text, pause = TYPING_PAUSE_MS) {
    this.text = text;
    this.#isTyped = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.read(), pause);
  }

  read() {
    this.#show(this.text, this.text.trim() ? readPasted(this.text) : { trees: [], problems: [] });
  }

  /**
   * Takes a whole text in place of its own, which is set aside if it was typed.
   * @param {string} text
   * @param {Reading} reading
   */
  take(text, reading) {
    const code = reading.problems[0]?.code;
    if (text && !REFUSALS.includes(code) && !(code === "NO_TREE" && this.#holdsTyping)) {
      if (this.#holdsTyping && text !== this.text) this.setAside.push(this.text);
      this.text = text;
      this.#isTyped = false;
    }
    this.#show(text, reading);
  }

  /**
   * The box selects what is wrong with its text, so a paste would land in the middle of it.
   * @param {string} text
   * @returns {boolean} Whether `text` is another try at the whole, and not a piece for that place.
   */
  isRetry(text) {
    if (this.reading.problems.length === 0) return false;
    return readPasted(text).trees.length > 0 || (!this.#isTyped && text.length > 0.8 * this.text.length);
  }

  bringBack() {
    const typed = this.setAside.pop() ?? "";
    if (this.#holdsTyping && typed !== this.text) this.setAside.push(this.text);
    this.type(typed);
    this.read();
  }

  /** @param {number} page */
  turnTo(page) {
    this.page = page;
    this.#session.changed();
  }

  /** @type {(text: string, reading: Reading) => void} */
  #show(text, reading) {
    clearTimeout(this.#timer);
    this.reading = { ...reading, text };
    this.turnTo(0);
  }
}

/**
 * The files' texts, one after the other.
 * @param {File[]} files
 */
export async function textOfFiles(files) {
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MAX_TEXT_BYTES) {
    throw coreError("TEXT_TOO_LARGE", "the files are larger than the limit of 1 MB", {
      limit: MAX_TEXT_BYTES,
    });
  }
  const texts = files.map((file) =>
    file.text().catch(() => {
      throw coreError("UNREADABLE_FILE", `cannot read ${file.name}`, { file: file.name });
    }),
  );
  return (await Promise.all(texts)).join("\n");
}

/**
 * A problem's place, with a little of its line on each side.
 * @param {string} text
 * @param {Problem} problem
 */
export function excerpt(text, { start, end }) {
  const lineStart = text.slice(0, start).lastIndexOf("\n") + 1;
  const lineEnd = `${text}\n`.indexOf("\n", end);
  /** @param {string} part */
  const head = (part) => (part.length > EXCERPT_CHARACTERS ? `${part.slice(0, EXCERPT_CHARACTERS)}…` : part);
  /** @param {string} part */
  const tail = (part) => (part.length > EXCERPT_CHARACTERS ? `…${part.slice(-EXCERPT_CHARACTERS)}` : part);
  const marked = text.slice(start, end).replace(/\s+/g, " ");
  return {
    before: tail(text.slice(lineStart, start).trimStart()),
    marked: marked.length > 2 * EXCERPT_CHARACTERS ? head(marked) + tail(marked).slice(1) : marked,
    after: head(text.slice(end, lineEnd)),
  };
}
