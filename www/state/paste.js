// What a pasted, dropped or typed text holds.
import { coreError } from "../core/errors.js";
import { MAX_TEXT_BYTES, read } from "../core/parse.js";
import { readLink } from "./link.js";

/** @import { Problem } from "../core/parse.js" */
/** @import { Tree } from "../core/tree.js" */

/** @typedef {{ trees: Tree[], problems: Problem[], link?: import("./link.js").Link }} Reading */

/** The whole text is an address, or the part of one from its "#". A Python comment is neither. */
const LINK = /^\s*(?:https?:\/\/[^\s#]*(?=#)|(?=#info=\d))(#\S+)\s*$/;
const EXCERPT_CHARACTERS = 20;
/** Drawing a thumbnail costs by the node. */
const PAGE = { trees: 12, nodes: 300 };

/**
 * @param {string} text
 * @returns {Reading}
 */
export function readPasted(text) {
  try {
    const link = text.length > MAX_TEXT_BYTES ? undefined : readLink(LINK.exec(text)?.[1] ?? "");
    return link?.tree ? { trees: [link.tree], problems: [], link } : read(text);
  } catch (damage) {
    return { trees: [], problems: [/** @type {Problem} */ (damage)] };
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

/**
 * Splits trees into pages that are quick to draw.
 * @param {Tree[]} trees
 * @returns {number[]} The index at which each page starts, and then the number of trees.
 */
export function pageStarts(trees) {
  const starts = [0];
  let nodes = 0;
  trees.forEach(({ info }, index) => {
    nodes += info.length;
    if (nodes <= PAGE.nodes && index - starts[starts.length - 1] < PAGE.trees) return;
    starts.push(index);
    nodes = info.length;
  });
  return [...starts, trees.length];
}
