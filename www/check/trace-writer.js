// Writes the records of docs/traces.md.

const [LINE, OPEN, CALL, RETURN, THROW, SET, UNSET, PRINT, TEXT, NUMBER, OPAQUE] = Array(11).keys();
/** The records that `define` takes. A SPARSE record's operand is one more than its pairs. */
export const [LIST, MEMBERS, MAP, OBJECT, SPARSE] = [11, 12, 13, 14, 15];
const CUT = 15;
export const [NONE, FALSE, TRUE, LEFT_OUT] = [0, 2, 4, 6];

const SMALL = 2 ** 30;

export class TraceWriter {
  #words = new Int32Array(4096);
  #length = 0;
  #nextValue = LEFT_OUT + 2;
  #stepsLeft;
  #maxWords;
  /** @type {Map<string, number>[]} The value of each text so far, by its kind of record. */
  #spelled = [new Map(), new Map(), new Map()];

  /** @param {{ steps: number, words: number }} budget */
  constructor({ steps, words }) {
    this.#stepsLeft = steps;
    this.#maxWords = words;
  }

  /** Whether the budget is spent. Ask before each step, and before its changes. */
  get isFull() {
    return this.#stepsLeft <= 0 || this.#length >= this.#maxWords;
  }

  /**
   * Takes room for one record, and gives its start. Nothing is called between this and the record's last
   * word, so a stack overflow never leaves half of one.
   * @param {number} size
   */
  #take(size) {
    const start = this.#length;
    if (start + size > this.#words.length) {
      const words = new Int32Array(2 * (start + size));
      words.set(this.#words);
      this.#words = words;
    }
    this.#length = start + size;
    return start;
  }

  /** @type {(op: number, operand: number) => void} */
  #one(op, operand) {
    const at = this.#take(1);
    this.#words[at] = op | (operand << 4);
  }

  /** @type {(op: number, operand: number, word: number) => void} */
  #two(op, operand, word) {
    const at = this.#take(2);
    this.#words[at] = op | (operand << 4);
    this.#words[at + 1] = word;
  }

  /** @type {(op: number, operand: number, words: number[]) => void} */
  #many(op, operand, words) {
    const at = this.#take(1 + words.length);
    this.#words[at] = op | (operand << 4);
    for (let i = 0; i < words.length; i++) this.#words[at + 1 + i] = words[i];
  }

  /** @param {number} line */
  line(line) {
    this.#one(LINE, line);
    this.#stepsLeft--;
  }

  /** @type {(line: number, name: number) => void} */
  open(line, name) {
    this.#two(OPEN, line, name);
  }

  /** @param {number} line */
  call(line) {
    this.#one(CALL, line);
    this.#stepsLeft--;
  }

  /** @type {(line: number, value: number) => void} */
  return(line, value) {
    this.#two(RETURN, line, value);
    this.#stepsLeft--;
  }

  /** @type {(line: number, text: number) => void} */
  throw(line, text) {
    this.#two(THROW, line, text);
    this.#stepsLeft--;
  }

  /** @type {(depth: number, name: number, value: number, identity: number) => void} */
  set(depth, name, value, identity) {
    const at = this.#take(4);
    const words = this.#words;
    words[at] = SET | (depth << 4);
    words[at + 1] = name;
    words[at + 2] = value;
    words[at + 3] = identity;
  }

  /** @type {(depth: number, name: number) => void} */
  unset(depth, name) {
    this.#two(UNSET, depth, name);
  }

  /** @param {string} text */
  print(text) {
    this.#codePoints(PRINT, text);
  }

  /** @type {(op: number, text: string) => void} */
  #codePoints(op, text) {
    const points = [];
    for (const point of text) points[points.length] = /** @type {number} */ (point.codePointAt(0));
    this.#many(op, points.length, points);
  }

  /**
   * Defines a container, and gives its value.
   * @type {(op: number, operand: number, words: number[]) => number}
   */
  define(op, operand, words) {
    this.#many(op, operand, words);
    this.#nextValue += 2;
    return this.#nextValue - 2;
  }

  /** @type {(op: number, text: string) => number} */
  #spell(op, text) {
    const known = this.#spelled[op - TEXT];
    let value = known.get(text);
    if (value === undefined) {
      this.#codePoints(op, text);
      value = this.#nextValue;
      this.#nextValue += 2;
      known.set(text, value);
    }
    return value;
  }

  /** @param {string} text */
  text(text) {
    return this.#spell(TEXT, text);
  }

  /** @param {string} label */
  opaque(label) {
    return this.#spell(OPAQUE, label);
  }

  /** @param {number | string} number A text is a number as its language writes it. */
  number(number) {
    const isSmall =
      typeof number === "number" && (number | 0) === number && number >= -SMALL && number < SMALL;
    return isSmall ? (number << 1) | 1 : this.#spell(NUMBER, String(number));
  }

  /** @param {boolean} isCut Whether the run was ended before its time. */
  finish(isCut) {
    if (isCut) this.#one(CUT, 0);
    return this.#words.slice(0, this.#length);
  }
}
