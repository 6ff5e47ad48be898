// The text that instrument.js puts into a solution: for a check, and for a trace. See sysroot/probes/.
import { hasVariableLength } from "./bounds.js";
import { childrenOf, isNumber, isPointer, typeOf } from "./syntax.js";
import { asWritten } from "./tokens.js";
import { ALIASED, Writes } from "./writes.js";

/**
 * @typedef {import("./syntax.js").Node} Node
 * @typedef {new (unit: Node, indexed: Set<string>) => CheckProbes} ProbeKind
 */

/** @param {string} name */
const quoted = (name) => JSON.stringify(asWritten(name));

export class CheckProbes {
  /** Before the solution. */
  preamble = "";
  /** Before its call. */
  start = "";
  /** At the start of a destructor. */
  untraced = "";
  isTraced = false;

  /** @type {(line: number, slots: number, parts: Node[]) => string} */
  step(line) {
    return `sw::line = ${line};`;
  }

  /** @type {(line: number, slots: number, parts: Node[]) => string} */
  round(line) {
    return `sw::line = ${line}; sw::round();`;
  }

  /** @type {(frame: { name: string, line: number, id: number, enclosing: number }, variables: string) => string} */
  open() {
    return "sw::Call sw_call_;";
  }

  /** @type {(line: number, slots: number, isVoid: boolean) => string} At the closing brace. */
  close(line) {
    return `sw::line = ${line};`;
  }

  /** @type {(slot: number, variable: Node, path?: string) => string} */
  variable() {
    return "";
  }

  /** @type {(slot: number) => string} */
  self() {
    return "";
  }

  /** @type {(record: Node) => string} Members to add to a struct. */
  reflection() {
    return "";
  }

  /**
   * What goes before a `return`, around its value, and in place of its keyword.
   * @type {(line: number, value: Node | undefined, tokens: string[], isVoid: boolean) =>
   *   { before?: string, keyword?: string, after?: string }}
   */
  returning() {
    return {};
  }
}

/** Steps and calls, for a solution whose values the tracer cannot be compiled for. */
export class LineProbes extends CheckProbes {
  untraced = "sw::Untraced sw_untraced_;";
  start = "sw::start_trace();";
  isTraced = true;

  /** @param {Node} unit */
  constructor(unit) {
    super();
    this.writes = new Writes(unit);
  }

  /** @type {CheckProbes["step"]} */
  step(line, slots, parts) {
    return `sw::step(${line}, ${slots}, ${this.writes.of(parts)}u);`;
  }

  /** @type {CheckProbes["round"]} */
  round(line, slots, parts) {
    return `sw::step(${line}, ${slots}, ${this.writes.of(parts)}u, true);`;
  }

  /** @type {CheckProbes["open"]} */
  open({ name, line, id, enclosing }, variables) {
    return `sw::Frame sw_frame_(${quoted(name)}, ${line}, ${id}, ${enclosing}); ${variables} sw::called();`;
  }

  /** @type {CheckProbes["close"]} */
  close(line, slots, isVoid) {
    return `sw::line = ${line}; ${isVoid ? `sw::end_scope(${slots}); sw::returned(${line});` : ""}`;
  }
}

export class ValueProbes extends LineProbes {
  #indexed;
  /** @type {Set<string | undefined>} */
  #reflected = new Set();

  /**
   * @param {Node} unit
   * @param {Set<string>} indexed The pointers that stand for arrays.
   */
  constructor(unit, indexed) {
    super(unit);
    this.#indexed = indexed;
  }

  /** @type {CheckProbes["variable"]} */
  variable(slot, variable, path = variable.name) {
    const [type, name] = [typeOf(variable), quoted(variable.name ?? "")];
    const causes = `${this.writes.causesOf(variable) || ALIASED}u`;
    // No template takes an array of variable length, but one takes a pointer into it.
    if (hasVariableLength(variable)) {
      if (isPointer(variable) || type.includes("][")) return "";
      return `auto sw_items_${slot}_ = +${path}; sw::variable<true>(${slot}, ${name}, sw_items_${slot}_, ${causes});`;
    }
    const isIndexed = this.#indexed.has(variable.id);
    const isReference = variable.kind === "BindingDecl" || type.endsWith("&");
    return `sw::variable<${isIndexed}>(${slot}, ${name}, ${path}, ${causes}, ${isReference});`;
  }

  /** @type {CheckProbes["self"]} */
  self(slot) {
    return `sw::variable(${slot}, "this", *this, ${ALIASED}u, true);`;
  }

  /** @type {CheckProbes["reflection"]} */
  reflection(record) {
    if (record.tagUsed === "union") return "";
    const bases = (record.bases ?? [])
      .map(({ type }) => type.qualType)
      .filter((base) => this.#reflected.has(base));
    const fields = childrenOf(record).filter(({ kind, name }) => kind === "FieldDecl" && name);
    this.#reflected.add(record.name);
    return `public: static const char* sw_type() { return ${quoted(record.name ?? "struct")}; }
      void sw_fields(sw::Parts& sw_parts_) const {
        ${bases.map((base) => `${base}::sw_fields(sw_parts_);`).join(" ")}
        ${fields.map(({ name = "" }) => `sw_parts_.add_field(${quoted(name)}, sw::value(this->${name}));`).join(" ")}
      }`.replace(/\s+/g, " ");
  }

  /** @type {CheckProbes["returning"]} */
  returning(line, value, tokens, isVoid) {
    if (!value) return { before: `sw::returned(${line});` };
    if (isVoid) return { keyword: "(void)(", after: `); sw::returned(${line}); return` };
    const type = typeOf(value);
    const canBeNamed = /^\w[\w:<>, *]*$/.test(type) && type !== "void" && value.valueCategory === "prvalue";
    const keyword = `return sw::returning(${line},`;
    if (tokens[0] === "{")
      return canBeNamed && !isPointer(value)
        ? { keyword: `${keyword} std::remove_cv_t<${type}>`, after: ")" }
        : {};
    // The value is shown as the type that the function returns.
    if (canBeNamed && (isNumber(value) || isPointer(value)))
      return { keyword: `${keyword} (${type})(`, after: "))" };
    // A variable that is returned by name is moved, and passing it on would copy it.
    if (tokens.length === 1) return { before: `sw::returns(${line}, ${tokens[0]});` };
    return { keyword: `${keyword} (`, after: "))" };
  }
}
