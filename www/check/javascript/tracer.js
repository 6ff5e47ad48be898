// Records a solution's run as a trace (docs/traces.md). Its callers are the hooks of instrument.js.
import { TraceWriter } from "../trace-writer.js";
import { fieldOf, isObject, typeOf, Values } from "./values.js";

/**
 * @typedef {import("./instrument.js").Plan} Plan
 * @typedef {import("./values.js").View} View
 * @typedef {{ depth: number, name: number, value: unknown, view: View | undefined }} Variable
 */

/** The value of a variable that has none. A function is no variable. */
const ABSENT = () => {};
/** Past this many keys of one object in one line, it is quicker to read it all again. */
const MAX_KEYS = 64;
/** @type {number[]} */
const NO_SLOTS = [];
/** @type {never[]} */
const NOTHING = [];

class Frame {
  /** Its place on the stack, or -1 when it is not there: not yet, no longer, or between two yields. */
  depth = -1;
  /** @type {import("./instrument.js").Site} */
  site = { line: 0, slots: NO_SLOTS };
  /** @type {() => unknown[]} Reads the variables of `site`. */
  read = () => NOTHING;
  /** The slots that were in scope at the last step. */
  shown = NO_SLOTS;
  /** @type {(Variable | undefined)[]} */
  variables = [];
  /** @type {{ slot: number, read: () => unknown }[]} The variables of enclosing functions that have returned. */
  adopted = NOTHING;
  /**
   * What the current line writes to, and at which keys. A hook comes before its write, and a call may
   * come between the two, so this lasts the line.
   * @type {Map<object, unknown[] | undefined> | undefined}
   */
  touched;
  /** @type {unknown} */
  result;
  hasThrown = false;

  /**
   * @param {Tracer} tracer
   * @param {number} routine
   * @param {Frame} [parent] The frame in which its function was made.
   * @param {() => (() => unknown)[]} [readers] For each variable that it captures.
   */
  constructor(tracer, routine, parent, readers) {
    this.tracer = tracer;
    this.routine = tracer.plan.routines[routine];
    this.parent = parent;
    this.readers = readers;
  }

  /** @type {(site: number, read: () => unknown[]) => void} */
  at(site, read) {
    this.tracer.checkGoing();
    // A generator may be resumed by an exception.
    if (this.depth < 0 && this.site.line) this.resume();
    this.site = this.tracer.plan.sites[site];
    this.read = read;
  }

  /** @type {(site: number, read: () => unknown[]) => void} */
  line(site, read) {
    this.at(site, read);
    if (!this.tracer.isOn) return;
    // A frame whose end overflowed the stack is still there.
    this.tracer.unwindTo(this);
    this.tracer.flush(this);
    this.touched = undefined;
    this.tracer.writer.line(this.site.line);
  }

  /** @param {unknown} [sent] */
  resume(sent) {
    if (this.tracer.isOn && this.depth < 0) this.tracer.open(this);
    return sent;
  }

  /** @param {unknown} value */
  returning(value) {
    this.result = value;
    return value;
  }

  /** @param {unknown} error */
  throwing(error) {
    this.hasThrown = true;
    this.tracer.error = error;
    return error;
  }

  close() {
    if (this.tracer.isOn && this.depth >= 0) this.tracer.close(this);
  }

  /** @param {unknown} value */
  pause(value) {
    this.result = value;
    this.close();
    this.result = undefined;
    return value;
  }

  /** @param {any} iterable What `yield*` is given. */
  delegate(iterable) {
    const inner = iterable[Symbol.iterator]();
    const forward = (/** @type {string} */ method) =>
      inner[method] &&
      ((/** @type {unknown} */ sent) => {
        this.resume();
        const result = inner[method](sent);
        if (!result.done) this.pause(fieldOf(result, "value"));
        return result;
      });
    return {
      [Symbol.iterator]: () => ({
        next: forward("next"),
        return: forward("return"),
        throw: forward("throw"),
      }),
    };
  }
}

/**
 * A key as a property's name or index, unless the solution's own code would have to say what that is.
 * @param {unknown} key
 */
function plainKey(key) {
  const isPlain = (/** @type {unknown} */ each) => /^(number|string|bigint|boolean)$/.test(typeof each);
  if (typeof key === "number" || isPlain(key)) return key;
  if (Array.isArray(key) && key.constructor === Array && key.every(isPlain)) return key.join();
}

export class Tracer {
  hasStarted = false;
  isOn = false;
  isOver = false;
  /** @type {unknown} The key of the last `of`, which the write that follows reads back. */
  key;
  /** @type {unknown} The last that left a frame. */
  error;

  /**
   * @param {Plan} plan
   * @param {import("../runner.js").TraceBudget} budget
   * @param {() => never} cut Ends the run.
   */
  constructor(plan, budget, cut) {
    this.plan = plan;
    this.cut = cut;
    this.writer = new TraceWriter(budget);
    this.values = new Values(this.writer, budget.items);
    if (plan.writesUnseen) this.values.fresh = [];
    this.file = new Frame(this, 0);
    this.file.depth = 0;
    this.top = this.file;
    this.stack = [this.file];
    /** Each write has its own entry, so that an error's message tells which it was. */
    this.of = Array(plan.objects.length).fill(this.touch.bind(this));
  }

  start() {
    const { names } = this.file.routine;
    this.file.adopted = [...new Set(this.plan.undeclared)].map((name) => ({
      slot: names.includes(name) ? names.indexOf(name) : names.push(name) - 1,
      read: () => (Object.hasOwn(globalThis, name) ? fieldOf(globalThis, name) : ABSENT),
    }));
    this.hasStarted = this.isOn = true;
  }

  stop() {
    this.isOn = false;
  }

  checkGoing() {
    if (this.isOver) this.cut();
  }

  /** @param {boolean} isCut */
  finish(isCut) {
    this.isOn = this.isOver = false;
    return this.writer.finish(isCut);
  }

  /** @param {string} message An error's, which may quote the code with our hooks in it. */
  asWritten(message) {
    return message
      .replace(/\$t\.of\[(\d+)\]\(\.\.\.\)/g, (_, index) => this.plan.objects[index])
      .replace(/\$t\.of\[\d+\]/g, "")
      .replaceAll("[$t.key]", "[...]");
  }

  /** @param {string} text */
  print(text) {
    if (!this.isOn) return;
    this.checkBudget();
    this.writer.print(text);
  }

  checkBudget() {
    if (!this.writer.isFull) return;
    this.isOver = true;
    this.cut();
  }

  /** @type {(routine: number, parent: Frame, readers?: () => (() => unknown)[]) => Frame} */
  frame(routine, parent, readers) {
    return new Frame(this, routine, parent, readers);
  }

  /** @param {object} proxy */
  hide(proxy) {
    this.values.hidden.add(proxy);
    return proxy;
  }

  /** @type {(object: unknown, key?: unknown) => unknown} */
  touch(object, key) {
    if (this.isOn && isObject(object)) {
      this.top.touched ??= new Map();
      const { touched } = this.top;
      const keys = touched.has(object) ? touched.get(object) : [];
      const plain = plainKey(key);
      touched.set(object, plain !== undefined && keys && keys.push(plain) <= MAX_KEYS ? keys : undefined);
    }
    this.key = key;
    return object;
  }

  /** @param {Frame} frame */
  open(frame) {
    const { line, name, captured } = frame.routine;
    this.flush(this.top);
    this.writer.open(line, this.writer.text(name));
    frame.depth = this.stack.push(frame) - 1;
    this.top = frame;
    frame.adopted = NOTHING;
    for (let index = 0; index < captured.length; index++) {
      let owner = frame.parent;
      while (owner && owner.routine.level !== captured[index].level) owner = owner.parent;
      if (frame.readers && !(owner && owner.depth >= 0))
        frame.adopted = [...frame.adopted, { slot: captured[index].slot, read: frame.readers()[index] }];
    }
    for (let at = /** @type {Frame | undefined} */ (frame); at; at = at.parent) this.poll(at);
    this.writer.call(line);
  }

  /** @param {Frame} frame */
  unwindTo(frame) {
    while (this.top.depth > frame.depth) {
      this.top.hasThrown = true;
      this.close(this.top);
    }
  }

  /** @param {Frame} frame */
  close(frame) {
    this.unwindTo(frame);
    this.flush(frame);
    const { writer } = this;
    if (frame.hasThrown) writer.throw(frame.site.line, writer.text(this.errorText()));
    else writer.return(frame.site.line, this.values.word(frame.result));
    this.top = this.stack[frame.depth - 1];
    this.stack.length = frame.depth;
    frame.depth = -1;
    for (const variable of frame.variables) if (variable?.view) release(variable);
    frame.variables = [];
    frame.shown = NO_SLOTS;
  }

  errorText() {
    const { error } = this;
    if (!this.values.isReadable(error))
      return isObject(error) || typeof error === "function" ? "" : String(error);
    const message = fieldOf(error, "message");
    return typeOf(error) + (typeof message === "string" ? `: ${this.asWritten(message)}` : "");
  }

  /**
   * Writes all that has changed since the last step.
   * @param {Frame} frame
   */
  flush(frame) {
    this.checkBudget();
    const { values } = this;
    if (values.fresh) values.touchAll();
    else if (frame.touched) for (const [object, keys] of frame.touched) values.touch(object, keys);
    for (let at = /** @type {Frame | undefined} */ (frame); at; at = at.parent) this.poll(at);
    while (values.changed.length) {
      const view = /** @type {View} */ (values.changed.pop());
      const holder = view.holders.at(-1);
      // The reader gives the new value to the other variables with this identity.
      if (holder && values.read(view) !== view.told) this.tell(holder, view);
    }
  }

  /** @param {Frame} frame */
  poll(frame) {
    if (frame.depth < 0) return;
    const { slots } = frame.site;
    if (slots !== frame.shown) {
      for (const slot of frame.shown) if (!slots.includes(slot)) this.assign(frame, slot, ABSENT);
      frame.shown = slots;
    }
    const values = frame.read();
    for (let index = 0; index < slots.length; index++) this.assign(frame, slots[index], values[index]);
    for (const { slot, read } of frame.adopted) {
      try {
        this.assign(frame, slot, read());
      } catch (error) {
        // Its declaration has not run.
        if (!(error instanceof ReferenceError)) throw error;
      }
    }
  }

  /** @type {(frame: Frame, slot: number, value: unknown) => void} */
  assign(frame, slot, value) {
    let variable = frame.variables[slot];
    if (variable && Object.is(variable.value, value)) return;
    if (variable?.view) release(variable);
    const name = frame.routine.names[slot];
    if (typeof value === "function" || (name === "this" && (!value || value === globalThis))) {
      if (variable) this.writer.unset(frame.depth, variable.name);
      frame.variables[slot] = undefined;
      return;
    }
    variable ??= { depth: frame.depth, name: this.writer.text(name), value: ABSENT, view: undefined };
    frame.variables[slot] = variable;
    if (this.values.isReadable(value)) {
      variable.view = this.values.view(value);
      variable.view.holders.push(variable);
      this.tell(variable, variable.view);
    } else this.writer.set(variable.depth, variable.name, this.values.scalar(value), 0);
    variable.value = value;
  }

  /** @type {(variable: Variable, view: View) => void} */
  tell({ depth, name }, view) {
    const word = this.values.read(view);
    this.writer.set(depth, name, word, view.identity);
    view.told = word;
  }
}

/** @param {Variable} variable */
function release(variable) {
  const { holders } = /** @type {View} */ (variable.view);
  const index = holders.lastIndexOf(variable);
  if (index === holders.length - 1) holders.pop();
  else holders.splice(index, 1);
  variable.view = undefined;
}
