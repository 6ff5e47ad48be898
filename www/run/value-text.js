// A traced value as text, the way that its language writes it.

/** @import { Language } from "../core/languages.js" */
/** @import { Value } from "../core/trace.js" */
/** @typedef {{ text: string, isChanged: boolean }} Piece */

/** Characters of a string, for each value that there is room for. */
const CHARACTERS = 4;

/** A pair or a triple that has been begun is finished. */
const FEW = 3;

/** @type {Partial<Record<Language, string[]>>} */
const CONSTANTS = { python: ["None", "False", "True"], cpp: ["nullptr", "false", "true"] };

/** @type {(a: Value | undefined, b: Value | undefined) => boolean} */
export const isSame = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {Value} value
 * @param {Language} language
 * @param {number} room How many values to write, those inside others included.
 * @param {Value | null} [before] What changes are marked against; null if the value is new.
 * @returns {{ pieces: Piece[], isShortened: boolean }}
 */
export function piecesOf(value, language, room, before = value) {
  const [none, no, yes] = CONSTANTS[language] ?? ["null", "false", "true"];
  /** @type {Piece[]} */
  const pieces = [];
  const longest = room * CHARACTERS;
  let isShortened = false;

  /** @type {(text: string, isChanged?: boolean) => void} */
  function put(text, isChanged = false) {
    const last = pieces.at(-1);
    if (last?.isChanged === isChanged) last.text += text;
    else pieces.push({ text, isChanged });
  }

  /**
   * @template Entry
   * @param {string} opening
   * @param {Entry[]} entries
   * @param {{ length: number, closing: string, hasShrunk: boolean }} whole
   * @param {(entry: Entry, index: number) => void} writeEntry
   */
  function enclose(opening, entries, { length, closing, hasShrunk }, writeEntry) {
    put(opening, hasShrunk);
    let written = 0;
    for (; written < entries.length && (room > 0 || (entries.length <= FEW && room > -FEW)); written++) {
      if (written > 0) put(", ");
      writeEntry(entries[written], written);
    }
    isShortened ||= written < entries.length;
    if (written < length) put(`${written > 0 ? ", " : ""}… +${length - written}`);
    put(closing, hasShrunk);
  }

  /** @type {(value: Value, before: Value | null | undefined) => void} */
  function write(value, before) {
    room--;
    const old = /** @type {any} */ (before?.tag === value.tag ? before : undefined);
    if (!("type" in value)) return put(scalar(value), !isSame(value, old));
    const length = "count" in value ? value.count : "length" in value ? value.length : value.entries.length;
    const hasShrunk = old ? length < (old.count ?? old.length ?? 0) : length === 0;

    if ("items" in value) {
      const isSet = value.tag === "set";
      if (isSet && length === 0 && language === "python") return put(`${value.type}()`, hasShrunk);
      const [opening, closing] = isSet ? "{}" : /^(tuple|pair)/.test(value.type) ? "()" : "[]";
      // Entries that only moved up, because one before them went, have not changed.
      /** @type {(item: Value, index: number) => Value | undefined} */
      const earlier = (item, index) =>
        isSet || hasShrunk
          ? old?.items.find((/** @type {Value} */ it) => isSame(it, item))
          : old?.items[index];
      return enclose(opening, value.items, { length, closing, hasShrunk }, (item, index) =>
        write(item, value === old ? item : earlier(item, index)),
      );
    }

    if (value.tag === "sparse") {
      put("[");
      write(value.fill, old?.fill);
      put(`] × ${value.length}${length > 0 ? " " : ""}`);
      if (length === 0) return;
    }
    const isObject = value.tag === "object";
    // The tracer numbers a class's instances, in a last field of its own.
    const [field, number] = (isObject && value.entries.at(-1)) || [];
    const isNumbered = field?.tag === "text" && field.text === "#" && number?.tag === "number";
    const entries = isNumbered ? value.entries.slice(0, -1) : value.entries;
    const name =
      isObject && value.type !== "Object" ? `${value.type}${isNumbered ? `#${number.text}` : ""} ` : "";
    enclose(
      `${name}{`,
      entries,
      { length: isObject ? entries.length : length, closing: "}", hasShrunk },
      ([key, item]) => {
        const was = old?.entries.find((/** @type {Value[]} */ [other]) => isSame(other, key));
        if (isObject && "text" in key) put(key.text);
        else write(key, was?.[0]);
        put(": ");
        write(item, was?.[1]);
      },
    );
  }

  /** @param {Exclude<Value, { type: string }>} value */
  function scalar(value) {
    if (value.tag === "bool") return value.value ? yes : no;
    if (!("text" in value)) return value.tag === "none" ? none : "…";
    isShortened ||= value.text.length > longest;
    const text = value.text.length > longest ? `${value.text.slice(0, longest)}…` : value.text;
    return value.tag === "text" ? JSON.stringify(text) : text;
  }

  write(value, before);
  return { pieces, isShortened };
}

/** @type {(value: Value, language: Language, room: number) => string} */
export const valueText = (value, language, room) =>
  piecesOf(value, language, room)
    .pieces.map(({ text }) => text)
    .join("");
