// The part of the address after "#". docs/formats.md specifies it.
import { coreError, isCoreError } from "../core/errors.js";
import { LANGUAGES } from "../core/languages.js";
import { STRATEGIES } from "../core/log.js";
import { validate } from "../core/tree.js";
import { MODES } from "./screen.js";

/** @import { Tree } from "../core/tree.js" */

/**
 * @typedef {object} Link
 * @property {Tree} [tree]
 * @property {(typeof STRATEGIES)[number]} [strategy]
 * @property {number} [step]
 * @property {number} [line] One of the step's lines, from 1; 0 is the whole step.
 * @property {number} [frame] The depth of the frame whose variables show.
 * @property {number} [route] How many nodes of the best route are entered; 0 shows the search.
 * @property {number[]} [breakpoints]
 * @property {keyof typeof LANGUAGES} [code]
 * @property {"ko" | "en"} [lang]
 * @property {(typeof MODES)[number]} [mode]
 * @property {number[]} [moves] The nodes picked in Play.
 * @property {string} [lesson]
 * @property {number} [page] The lesson's page, from 1.
 * @property {boolean} [embed] Show the compact player alone.
 * @property {"code" | "search"} [panel] What the compact player shows beside the pasture.
 * @property {{ from: number, to: number }} [loop] The steps that the compact player repeats.
 * @property {string} [source] A solution, packed by packed-source.js. `code` is then its language.
 * @property {number} [reading] This and the next two are Watch's lens.
 * @property {string} [layer] In lower case.
 * @property {number[]} [lines]
 */

/**
 * @typedef {object} Field
 * @property {(text: string) => unknown} read Gives nothing for a value that it does not take.
 * @property {(value: any) => string} [write]
 * @property {readonly string[]} [choices]
 */

/** @type {(choices: readonly string[]) => Field} */
const oneOf = (choices) => ({ choices, read: (text) => (choices.includes(text) ? text : undefined) });

/** @param {string} text */
const readStep = (text) => (/^\d+$/.test(text) && Number.isSafeInteger(+text) ? +text : undefined);

/** @param {string} text */
function readLoop(text) {
  const [from, to, ...rest] = text.split("-").map(readStep);
  return from !== undefined && to !== undefined && from <= to && !rest.length ? { from, to } : undefined;
}

/** @type {Field} */
const NODES = {
  read: (text) => (/^\d{1,3}(,\d{1,3}){0,255}$/.test(text) ? text.split(",").map(Number) : undefined),
  write: String,
};

/**
 * Everything but the tree, in the order written.
 * @type {Record<string, Field>}
 */
const FIELDS = {
  strategy: oneOf(STRATEGIES),
  step: { read: readStep },
  line: { read: readStep },
  frame: { read: readStep },
  route: { read: readStep },
  breakpoints: NODES,
  code: oneOf(Object.keys(LANGUAGES)),
  lang: oneOf(["ko", "en"]),
  mode: oneOf(MODES),
  moves: NODES,
  lesson: { read: (text) => (/^[a-z0-9-]+$/.test(text) ? text : undefined) },
  page: { read: (text) => readStep(text) || undefined },
  embed: { read: (text) => (/^[01]$/.test(text) ? text === "1" : undefined), write: () => "1" },
  panel: oneOf(["code", "search"]),
  loop: { read: readLoop, write: ({ from, to }) => `${from}-${to}` },
  reading: { read: readStep },
  layer: { read: (text) => text || undefined },
  lines: {
    read: (text) => (/^\d{1,6}(,\d{1,6})*$/.test(text) ? text.split(",").map(Number) : undefined),
    write: String,
  },
  // Last, so that a link which is cut short loses nothing without the checksum telling.
  source: { read: (text) => (/^[a-z2-7]+$/.test(text) ? text : undefined) },
};

/** @type {(field: string, value: any) => boolean} */
export const isChoice = (field, value) => FIELDS[field].choices?.includes(value) ?? false;

/**
 * @param {string} hash With or without its "#".
 * @returns {Link | undefined} Nothing if it holds none of our fields.
 * @throws An error whose code starts with `LINK_`, if it is damaged.
 */
export function readLink(hash) {
  const texts = fieldTexts(restore(hash));
  if (!texts.size) return undefined;
  /** @type {Record<string, unknown>} */
  const link = {};
  if (texts.has("info") || texts.has("edges")) link.tree = readTree(texts.get("info"), texts.get("edges"));
  for (const [field, { read, choices }] of Object.entries(FIELDS)) {
    const text = texts.get(field);
    if (text === undefined) continue;
    link[field] = read(text);
    if (link[field] === undefined) throw badField(field, text, choices);
  }
  return link;
}

/**
 * @param {Link} link
 * @returns {string} With its "#".
 */
export function writeLink({ tree, ...rest }) {
  const parts = tree
    ? [`info=${tree.info.join("")}`, `edges=${tree.edges.map((edge) => edge.join("-"))}`]
    : [];
  for (const [field, { write = encodeURIComponent }] of Object.entries(FIELDS)) {
    const value = /** @type {Record<string, any>} */ (rest)[field];
    if (value !== undefined && value !== false && value.length !== 0) parts.push(`${field}=${write(value)}`);
  }
  return `#${parts.join("&")}`;
}

/**
 * Undoes what messengers, mail and blog editors do to a link. No value of ours holds an escape, a
 * space, a "?" or a capital, or ends in punctuation, so an intact link is left as it is.
 * @param {string} hash
 */
function restore(hash) {
  return hash
    .replace(/%(?:25)+(?=[0-9a-f]{2})/gi, "%")
    .replace(/(?:%[0-9a-f]{2})+/gi, unescaped)
    .toLowerCase()
    .replace(/&(?:amp;|#0*38;|#x26;)+/g, "&")
    .replace(/[\s\p{Cf}\\]/gu, "")
    .replace(/\p{Pd}/gu, "-")
    .replace(/(?<=\w)[^\w=]+$/, "");
}

/** @param {string} escapes */
const unescaped = (escapes) => new URLSearchParams(`text=${escapes}`).get("text") ?? "";

/**
 * Unknown fields, such as a tracker's or a later release's, are left out.
 * @param {string} hash
 */
function fieldTexts(hash) {
  /** @type {Map<string, string>} */
  const texts = new Map();
  for (const [field, text] of new URLSearchParams(hash.replace(/[#?]/g, "&"))) {
    if (field !== "info" && field !== "edges" && !Object.hasOwn(FIELDS, field)) continue;
    if ((texts.get(field) ?? text) !== text) {
      throw coreError("LINK_REPEATED_FIELD", `the link gives two values for ${field}`, { field });
    }
    texts.set(field, text);
  }
  return texts;
}

/**
 * @param {string | undefined} infoText
 * @param {string | undefined} edgesText
 * @returns {Tree}
 */
function readTree(infoText, edgesText) {
  if (!infoText || (!edgesText && infoText.length > 1)) {
    const field = infoText ? "edges" : "info";
    throw coreError("LINK_MISSING_FIELD", `the link has no ${field}`, { field });
  }
  if (!/^\d+$/.test(infoText)) throw badField("info", infoText);
  const edges = (edgesText ? edgesText.split(",") : []).map((edge) => {
    if (!/^\d{1,9}-\d{1,9}$/.test(edge)) throw badField("edges", edge);
    return edge.split("-").map(Number);
  });
  const tree = { info: Array.from(infoText, Number), edges };
  try {
    validate(tree);
  } catch (cause) {
    if (!isCoreError(cause)) throw cause;
    throw coreError("LINK_BAD_TREE", `the link's tree is broken: ${cause.message}`, { cause });
  }
  return tree;
}

/**
 * @param {string} field
 * @param {string} text
 * @param {readonly string[]} [choices]
 */
function badField(field, text, choices) {
  const value = text.length > 24 ? `${text.slice(0, 24)}…` : text;
  return coreError("LINK_BAD_FIELD", `the link's ${field} cannot be "${value}"`, { field, value, choices });
}
