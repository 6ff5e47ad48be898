// Writes JavaScript's values as a trace's definitions, without running the solution's code.
//
// An object is read once, into a `View`, and again only after the tracer has seen it written to. So a
// step costs what it changed, and not what the program holds.
import { FALSE, LEFT_OUT, LIST, MAP, MEMBERS, NONE, OBJECT, SPARSE, TRUE } from "../trace-writer.js";

const MAX_NESTING = 8;
/** Enough for a node each. */
const NUMBERED_INSTANCES = 256;
/** `seen[1 << 30] = true` makes an array that long. */
const LONGEST_SCAN = 2 ** 22;

// The solution may replace any of these, or override it in a subclass.
const { getOwnPropertyDescriptor, getPrototypeOf, hasOwn, keys: keysOf } = Object;
/** @type {(owner: object, key: string) => (self: object) => any} */
function original(owner, key) {
  const { get, value } = getOwnPropertyDescriptor(owner, key) ?? {};
  return Function.prototype.call.bind(get ?? value);
}
const SET = { size: original(Set.prototype, "size"), items: original(Set.prototype, "values") };
const DICTIONARY = { size: original(Map.prototype, "size"), items: original(Map.prototype, "entries") };
const TypedArray = getPrototypeOf(Int8Array);
const typedLength = original(TypedArray.prototype, "length");

/** @type {(object: object | null, key: string) => any} */
export const fieldOf = (object, key) => object && getOwnPropertyDescriptor(object, key)?.value;

/** @type {(object: object) => string} */
export function typeOf(object) {
  const name = fieldOf(fieldOf(getPrototypeOf(object), "constructor") ?? null, "name");
  return typeof name === "string" && name ? name : "Object";
}

/** @type {(value: unknown) => value is object} */
export const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(list: any) => number} */
const lengthOf = (list) => (Array.isArray(list) ? list.length : typedLength(list));

/** @type {<T>(items: Iterable<T>, count: number) => T[]} */
function firstOf(items, count) {
  const first = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}

/** An object as the trace last defined it, with `room` levels of nesting left to show. */
export class View {
  isFresh = false;
  isBeingRead = false;
  word = LEFT_OUT;
  /** What its variables were last SET to. */
  told = LEFT_OUT;
  /** @type {number[]} */
  record = [];
  /** @type {View[]} */
  parents = [];
  /** @type {import("./tracer.js").Variable[]} */
  holders = [];
  /** For a long array: its length when it was last scanned or written to. */
  length = -1;
  /** @type {unknown} */
  fill;
  /** @type {Set<any> | undefined} A large object's keys, or where a long array differs from `fill`. */
  keys;
  /** @type {View | undefined} The same object with other room. */
  next;

  /**
   * @param {any} object
   * @param {number} room
   * @param {number} identity
   */
  constructor(object, room, identity) {
    this.object = object;
    this.room = room;
    this.identity = identity;
    this.isList = Array.isArray(object) || object instanceof TypedArray;
  }
}

export class Values {
  /** @type {WeakMap<object, View>} */
  views = new WeakMap();
  /** @type {WeakSet<object>} Proxies, which cannot be read without running their traps. */
  hidden = new WeakSet();
  /** @type {View[]} Those that variables hold, and that have been written to. */
  changed = [];
  /** @type {View[] | undefined} Kept only for code whose writes cannot all be seen. */
  fresh;
  identities = 0;
  /** @type {Map<string, Map<object, number>>} For each kind of object, the first few with their numbers. */
  instances = new Map();

  /**
   * @param {import("../trace-writer.js").TraceWriter} writer
   * @param {number} items
   */
  constructor(writer, items) {
    this.writer = writer;
    this.items = items;
  }

  /** @type {(value: unknown) => value is object} */
  isReadable(value) {
    return isObject(value) && !this.hidden.has(value) && value !== globalThis;
  }

  /** @type {(value: any) => number} The word of anything that has no view. */
  scalar(value) {
    const { writer } = this;
    switch (typeof value) {
      case "number":
        return writer.number(value === 0 && 1 / value < 0 ? "-0" : value);
      case "boolean":
        return value ? TRUE : FALSE;
      case "string":
        return writer.text(value);
      case "bigint":
        return writer.number(`${value}n`);
      case "object":
        return value ? writer.opaque("<object>") : NONE;
      case "function":
        return writer.opaque(
          `<function ${(!this.hidden.has(value) && fieldOf(value, "name")) || "anonymous"}>`,
        );
      default:
        return writer.opaque(String(value));
    }
  }

  /** @param {unknown} value */
  word(value) {
    return this.isReadable(value) ? this.read(this.view(value)) : this.scalar(value);
  }

  /** @type {(object: object, room?: number) => View} */
  view(object, room = MAX_NESTING) {
    const first = this.views.get(object);
    for (let view = first; view; view = view.next) if (view.room === room) return view;
    const view = new View(object, room, first?.identity ?? ++this.identities);
    view.next = first;
    this.views.set(object, view);
    return view;
  }

  /** @type {(object: object, keys: unknown[] | undefined) => void} With no keys, anything in it may have changed. */
  touch(object, keys) {
    for (let view = this.views.get(object); view; view = view.next) {
      if (view.isList) this.touchList(view, keys);
      else if (!keys) view.keys = undefined;
      else for (const key of keys) view.keys?.[hasOwn(object, `${key}`) ? "add" : "delete"](`${key}`);
      this.outdate(view);
    }
  }

  /** @type {(view: View, keys: unknown[] | undefined) => void} */
  touchList(view, keys) {
    if (view.length < 0) return;
    const length = lengthOf(view.object);
    const hasResized = length !== view.length;
    view.length = length;
    if (keys && !keys.includes("length") && (!hasResized || view.fill === undefined)) {
      for (const index of keys.map(Number)) {
        const isOdd =
          Number.isInteger(index) &&
          index >= 0 &&
          index < length &&
          !Object.is(view.object[index], view.fill);
        view.keys?.[isOdd ? "add" : "delete"](index);
      }
      return;
    }
    view.keys = undefined;
    // One that grows or shrinks is no table, and to scan it each time would take too long.
    if (!hasResized) view.length = -1;
  }

  touchAll() {
    for (const view of this.fresh?.splice(0) ?? []) this.touch(view.object, undefined);
  }

  /** @param {View} view */
  outdate(view) {
    if (!view.isFresh) return;
    view.isFresh = false;
    if (view.holders.length) this.changed.push(view);
    while (view.parents.length) this.outdate(/** @type {View} */ (view.parents.pop()));
  }

  /** @param {View} view */
  read(view) {
    if (view.isFresh) return view.word;
    view.isBeingRead = true;
    try {
      this.define(view);
    } finally {
      view.isBeingRead = false;
    }
    view.isFresh = true;
    this.fresh?.push(view);
    return view.word;
  }

  /** @param {View} view */
  define(view) {
    const { object } = view;
    const type = typeOf(object);
    const record = [this.writer.text(type)];
    /** @type {[op: number, operand: number] | undefined} */
    let head;
    if (view.isList) head = this.list(view, record);
    else if (object instanceof Set) head = this.collection(view, record, MEMBERS, SET);
    else if (object instanceof Map) head = this.collection(view, record, MAP, DICTIONARY);
    else if (!(Symbol.toStringTag in object || object instanceof Date || object instanceof RegExp))
      head = this.fields(view, record, type === "Object");
    if (!head) {
      view.word = this.writer.opaque(`<${Symbol.iterator in object ? "iterator" : type}>`);
      return;
    }
    const before = view.record;
    if (record.length === before.length && record.every((word, index) => word === before[index])) return;
    view.word = this.writer.define(head[0], head[1], record);
    view.record = record;
  }

  /** @type {(parent: View, item: unknown) => number} */
  item(parent, item) {
    if (!this.isReadable(item)) return this.scalar(item);
    if (parent.room === 1) return LEFT_OUT;
    const first = this.views.get(item);
    for (let view = first; view; view = view.next) if (view.isBeingRead) return LEFT_OUT;
    const view = first?.room === parent.room - 1 ? first : this.view(item, parent.room - 1);
    const word = this.read(view);
    if (view.parents[view.parents.length - 1] !== parent) view.parents.push(parent);
    return word;
  }

  /** @type {(view: View, record: number[]) => [number, number]} */
  list(view, record) {
    const list = view.object;
    const length = lengthOf(list);
    const shown = Math.min(length, this.items);
    record.push(length);
    if (length > shown && view.length < 0) this.scan(view, length);
    if (length === shown || !view.keys) {
      for (let index = 0; index < shown; index++) record.push(this.item(view, list[index]));
      return [LIST, shown];
    }
    record.push(this.scalar(view.fill), view.keys.size);
    const indexes = firstOf(view.keys, shown).sort((a, b) => a - b);
    for (const index of indexes) record.push(index, this.item(view, list[index]));
    return [SPARSE, indexes.length + 1];
  }

  /** @type {(view: View, length: number) => void} Finds whether a long array is mostly one value. */
  scan(view, length) {
    const list = view.object;
    view.length = length;
    const [first, middle, last] = [list[0], list[length >> 1], list[length - 1]];
    // An array that grew by `seen[mask] = true` ends in a value, and is mostly holes.
    view.fill = first === last ? first : middle;
    if (isObject(view.fill) || length > LONGEST_SCAN) return;
    const keys = new Set();
    for (let index = 0; index < length; index++)
      if (!Object.is(list[index], view.fill) && keys.add(index).size > length / 4) return;
    view.keys = keys;
  }

  /** @type {(view: View, record: number[], op: number, kind: typeof SET) => [number, number]} */
  collection(view, record, op, kind) {
    record.push(kind.size(view.object));
    const items = firstOf(kind.items(view.object), this.items);
    for (const item of items) {
      if (op === MAP) record.push(this.item(view, item[0]), this.item(view, item[1]));
      else record.push(this.item(view, item));
    }
    return [op, items.length];
  }

  /**
   * A plain object is a dictionary unless its keys look like the names of fields.
   * @type {(view: View, record: number[], isPlain: boolean) => [number, number]}
   */
  fields(view, record, isPlain) {
    const all = view.keys ?? keysOf(view.object);
    const size = Array.isArray(all) ? all.length : all.size;
    if (size > this.items) view.keys ??= new Set(all);
    const keys = firstOf(all, this.items);
    const isDictionary =
      isPlain &&
      (size === 0 || size > keys.length || !keys.every((key) => /^[\p{L}_$][\p{L}\w$]*$/u.test(key)));
    if (isDictionary) record.push(size);
    const number = isDictionary
      ? undefined
      : this.numberOf(view.object, isPlain ? `{${keys[0]}` : typeOf(view.object));
    for (const key of keys) {
      const field = getOwnPropertyDescriptor(view.object, key) ?? {};
      record.push(
        this.scalar(isDictionary && `${+key | 0}` === key ? +key : key),
        "value" in field ? this.item(view, field.value) : this.writer.opaque("<getter>"),
      );
    }
    if (number !== undefined) record.push(this.scalar("#"), this.scalar(number));
    return [isDictionary ? MAP : OBJECT, keys.length + (number === undefined ? 0 : 1)];
  }

  /**
   * For the field "#", which tells apart nodes that carry no number of their own.
   * @type {(object: object, kind: string) => number | undefined}
   */
  numberOf(object, kind) {
    const known = this.instances.get(kind) ?? new Map();
    this.instances.set(kind, known);
    if (!known.has(object) && known.size < NUMBERED_INSTANCES) known.set(object, known.size);
    return known.get(object);
  }
}
