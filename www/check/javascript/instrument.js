// Adds the tracer's hooks to a script. `$t` is the tracer, and `$f1`, `$f2`... are the frames of the
// functions that enclose the code. Before each statement its frame is given a function that reads the
// variables in scope there, and each write to an object tells the tracer which one to read again:
//
//     seen[mask] = true;   becomes   $f1.line(4, () => [mask, seen]); $t.of[0](seen, mask)[$t.key] = true;
import {
  bare,
  functionNames,
  isFunction,
  isLoop,
  lineBreaks,
  namesIn,
  nodesIn,
  openedWith,
  parsed,
  spliced,
  targetsIn,
} from "./syntax.js";

/**
 * @typedef {import("./syntax.js").Syntax} Syntax
 * @typedef {object} Routine A function whose calls are frames, or the file itself.
 * @property {string} name
 * @property {number} line
 * @property {number} level How many routines enclose it.
 * @property {string[]} names Its variables. A variable's slot is its index here.
 * @property {{ slot: number, level: number }[]} captured The variables that it uses of enclosing functions.
 * @typedef {{ line: number, slots: number[] }} Site A place in the code, and the variables that can be read there.
 * @typedef {object} Plan
 * @property {string} code
 * @property {Routine[]} routines
 * @property {Site[]} sites
 * @property {string[]} objects The text of each object that is written to.
 * @property {string[]} undeclared The names that it assigns to and never declares.
 * @property {boolean} writesUnseen Whether it may write to an object in a way that no hook sees.
 *
 * @typedef {object} Scope
 * @property {Routine & { lastLine: number, free: Map<string, number> }} routine
 * @property {boolean} makesSteps False at the top level, and in a function that is no routine.
 * @property {string[]} readable The routine's variables that have their values by now.
 * @property {Map<string, number>} levels The level of the routine that has each name in scope.
 * @property {{ labels: string[], again?: string }[]} loops What a `continue` in each must call first.
 * @property {Scope} [outer] Where the routine was defined.
 */

const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|add|delete|clear|set)$/;
const UNSEEN_WRITERS = /^(assign|definePropert(y|ies)|setPrototypeOf|subarray|buffer|Reflect|eval|Function)$/;
/** The level of a variable that no frame shows, such as a parameter of `(x) => expression`. */
const NO_FRAME = -1;

/** @type {(statements: Syntax[]) => string[]} */
const blockNames = (statements) =>
  statements.flatMap((each) =>
    each.type.endsWith("Declaration") && each.kind !== "var" ? namesIn(each) : [],
  );

/** @type {(body: Syntax) => string[]} */
const varNames = (body) =>
  nodesIn(body, isFunction).flatMap((node) => (node.kind === "var" ? namesIn(node) : []));

/** @type {(node: Syntax, type: string) => boolean} Whether it has one, outside any function with its own `this`. */
const has = (node, type) =>
  nodesIn(node, (each) => /^Function/.test(each.type)).some((each) => each.type === type);

/** @param {Routine} routine */
const frameOf = ({ level }) => (level ? `$f${level}` : "$t.file");

class Instrumenter {
  /** @param {string} code */
  constructor(code) {
    this.code = code;
    this.program = parsed(code);
    this.functionNames = functionNames(this.program);
    /** @type {Plan} */
    this.plan = { code: "", routines: [], sites: [], objects: [], undeclared: [], writesUnseen: false };
    /** @type {Set<Syntax>} The names and members that are assigned to, or whose methods may change them. */
    this.written = new Set();
    /** @type {Map<string, number[]>} */
    this.slotLists = new Map();

    for (const node of nodesIn(this.program)) {
      const isWrite =
        /^(Assignment|Update)Expression$|^For(In|Of)/.test(node.type) || node.operator === "delete";
      const target = isWrite && (node.left ?? node.argument);
      for (const each of targetsIn(target?.type === "ChainExpression" ? target.expression : target))
        this.written.add(each);
      const callee = bare(node.callee);
      if (callee?.object && (callee.computed || MUTATORS.test(callee.property.name)))
        this.written.add(callee);
      // As in `nodes.forEach(seen.add, seen)`. A node comes after the call that it is the callee of.
      const isHandedOn =
        node.object && !node.computed && MUTATORS.test(node.property.name) && !this.written.has(node);
      if (isHandedOn || node.type === "WithStatement" || UNSEEN_WRITERS.test(node.name))
        this.plan.writesUnseen = true;
    }
  }

  run() {
    const { program, plan } = this;
    const variables = [...varNames(program), ...blockNames(program.body)];
    /** @type {Scope} */
    const scope = {
      routine: this.routine("", 0, 0),
      makesSteps: false,
      readable: [],
      levels: new Map(variables.map((name) => [name, 0])),
      loops: [],
    };
    const text = this.children(program, scope);
    const last = this.hook("at", 0, { ...scope, readable: variables });
    plan.code = `${text}\n;${last}`;
    return plan;
  }

  /** @type {(name: string, line: number, level: number) => Scope["routine"]} */
  routine(name, line, level) {
    const routine = { name, line, level, names: [], captured: [], lastLine: 0, free: new Map() };
    this.plan.routines.push(routine);
    return routine;
  }

  /** @type {(method: "line" | "at", line: number, scope: Scope) => string} */
  hook(method, line, { routine, readable }) {
    const names = [...new Set(readable)];
    for (const name of names) if (!routine.names.includes(name)) routine.names.push(name);
    // Sites with the same variables share one list, so the tracer sees at a glance that none has left.
    const slots = names.map((name) => routine.names.indexOf(name));
    if (!this.slotLists.has(`${slots}`)) this.slotLists.set(`${slots}`, slots);
    const site = this.plan.sites.push({ line, slots: this.slotLists.get(`${slots}`) ?? [] }) - 1;
    return `${frameOf(routine)}.${method}(${site}, () => [${names}])`;
  }

  /**
   * A scope inside another. Its names hide the outer ones even before they have values.
   * @type {(scope: Scope, names: string[], haveValues?: boolean) => Scope}
   */
  inside(scope, names, haveValues = false) {
    const level = scope.makesSteps ? scope.routine.level : NO_FRAME;
    const readable = scope.readable.filter((name) => !names.includes(name));
    const levels = new Map([...scope.levels, ...names.map((name) => /** @type {const} */ ([name, level]))]);
    return { ...scope, levels, readable: haveValues ? [...readable, ...names] : readable };
  }

  /** @type {(node: Syntax, scope: Scope) => string} */
  children(node, scope) {
    return spliced(this.code, node, (child) => {
      const isLabel =
        child === node.label || (!node.computed && (child === node.property || child === node.key));
      if (isLabel) return this.code.slice(child.start, child.end);
      if (!/(Statement|Declaration)$/.test(child.type)) return this.print(child, scope);
      const isListed = Array.isArray(node.body ?? node.consequent);
      const isBraced = isListed || child.type === "BlockStatement";
      return isBraced ? this.statement(child, scope) : `{${this.statement(child, scope)}}`;
    });
  }

  /** @type {(node: Syntax, scope: Scope) => string} */
  statement(node, scope) {
    if (!scope.makesSteps || node.directive || /^(Block|Empty|Try|Function)/.test(node.type))
      return this.print(node, scope);
    let inner = node;
    while (inner.type === "LabeledStatement") inner = inner.body;
    const { line } = inner.loc.start;
    // A line is one step. These loops make theirs at each test.
    const isStep = line !== scope.routine.lastLine && !/^(For|While|DoWhile)Statement/.test(inner.type);
    scope.routine.lastLine = line;
    const text = `${this.hook(isStep || /^For(In|Of)/.test(inner.type) ? "line" : "at", line, scope)};${this.print(node, scope)}`;
    // In a derived class's constructor, `this` cannot be read before `super()`.
    if (node.expression?.callee?.type === "Super") scope.readable = [...scope.readable, "this"];
    return text;
  }

  /** @type {(node: Syntax, scope: Scope, labels?: string[]) => string} */
  print(node, scope, labels = []) {
    if (isFunction(node)) return this.function(node, scope);
    if (isLoop(node)) return this.loop(node, scope, labels);
    const frame = frameOf(scope.routine);
    switch (node.type) {
      case "Identifier":
        return this.name(node, scope);
      case "MemberExpression":
        return this.written.has(node) ? this.write(node, scope) : this.children(node, scope);
      case "CallExpression":
        // A class's fields are defined as `super()` returns.
        return node.callee.type === "Super"
          ? `$t.touch(${this.children(node, scope)})`
          : this.children(node, scope);
      case "NewExpression":
        return node.callee.name === "Proxy"
          ? `$t.hide(${this.children(node, scope)})`
          : this.children(node, scope);
      case "BlockStatement":
        return this.children(node, this.inside(scope, blockNames(node.body)));
      case "ClassBody":
        return this.children(node, { ...scope, makesSteps: false });
      case "CatchClause":
        return this.children(node, this.inside(scope, namesIn(node.param), true));
      case "SwitchStatement": {
        const names = blockNames(node.cases.flatMap((/** @type {Syntax} */ each) => each.consequent));
        return spliced(this.code, node, (child) =>
          this.print(child, child.consequent ? this.inside(scope, names) : scope),
        );
      }
      case "LabeledStatement":
        return spliced(this.code, node, (child) =>
          child === node.label ? child.name : this.print(child, scope, [...labels, node.label.name]),
        );
      case "VariableDeclaration":
        return spliced(this.code, node, (child) => {
          const isLater = scope.makesSteps && child !== node.declarations[0] && child.init;
          const text =
            (isLater ? `{}=[${this.hook("at", child.loc.start.line, scope)}], ` : "") +
            this.children(child, scope);
          if (node.kind !== "var") scope.readable = [...scope.readable, ...namesIn(child)];
          return text;
        });
      case "ContinueStatement": {
        const loop = scope.loops.findLast((each) => !node.label || each.labels.includes(node.label.name));
        return (loop?.again ? `${loop.again}();` : "") + this.children(node, scope);
      }
      case "ReturnStatement":
        if (!scope.makesSteps) break;
        return spliced(this.code, node, (child) => ` ${frame}.returning((${this.print(child, scope)}))`);
      case "YieldExpression": {
        if (!scope.makesSteps) break;
        const breaks = lineBreaks(this.code, node.start, node.argument?.start ?? node.end);
        const value = breaks + (node.argument ? this.print(node.argument, scope) : "");
        return `${frame}.resume(${node.delegate ? `yield* ${frame}.delegate` : `yield ${frame}.pause`}(${value}))`;
      }
    }
    return this.children(node, scope);
  }

  /** @type {(node: Syntax, scope: Scope) => string} */
  name(node, scope) {
    const level = scope.levels.get(node.name);
    if (level === undefined && this.written.has(node)) this.plan.undeclared.push(node.name);
    for (let at = scope; level && at.outer && level < at.routine.level; at = at.outer)
      if (at.outer.levels.get(node.name) === level) at.routine.free.set(node.name, level);
    return node.name;
  }

  /** @type {(node: Syntax, scope: Scope) => string} */
  write(node, scope) {
    const { object, property } = node;
    let link = object;
    while (link && !link.optional) link = link.object ?? link.callee;
    // Neither `super` nor the start of `a?.b.c` is a value that can be handed to a hook.
    if (object.type === "Super" || link || (node.optional && node.computed)) {
      this.plan.writesUnseen = true;
      return this.children(node, scope);
    }
    const hook = `$t.of[${this.plan.objects.push(this.code.slice(object.start, object.end)) - 1}]`;
    const text = this.print(object, scope);
    if (!node.computed) {
      const key = MUTATORS.test(property.name) ? "" : `, "${property.name}"`;
      return `${hook}(${text}${key})${this.code.slice(object.end, node.end)}`;
    }
    const breaks =
      lineBreaks(this.code, object.end, property.start) + lineBreaks(this.code, property.end, node.end);
    return `${hook}(${text}, (${this.print(property, scope)}))[${breaks}$t.key]`;
  }

  /** @type {(node: Syntax, outer: Scope, labels: string[]) => string} */
  loop(node, outer, labels) {
    const head = node.init ?? node.left;
    const names = head ? blockNames([head]) : [];
    const scope = this.inside(outer, names);
    const { makesSteps, routine } = scope;
    const { line } = (node.type === "DoWhileStatement" ? node.test : node).loc.start;
    const again = makesSteps && node.right ? `$again${scope.loops.length}` : undefined;
    scope.loops = [...scope.loops, { labels, again }];

    return spliced(this.code, node, (child) => {
      if (child !== node.body) {
        const text = this.print(child, scope);
        if (!makesSteps || (child !== node.test && child !== node.update)) return text;
        return `(${this.hook(child === node.test ? "line" : "at", line, scope)}, ${text})`;
      }
      if (!makesSteps) return `{${this.statement(child, scope)}}`;
      if (node.type !== "DoWhileStatement") routine.lastLine = line;
      const step = this.hook("line", line, scope);
      const body = this.statement(child, { ...scope });
      return again
        ? `{const ${again} = () => ${step};${body};${again}()}`
        : `{${node.test ? "" : step};${body}}`;
    });
  }

  /** @type {(node: Syntax, outer: Scope) => string} */
  function(node, outer) {
    const { body } = node;
    const name = this.functionNames.get(node) ?? "<anonymous>";
    const variables = [...node.params.flatMap(namesIn), ...varNames(body)];
    const header = this.inside({ ...outer, makesSteps: false, loops: [] }, [
      ...namesIn(node.id),
      ...variables,
    ]);
    // Recursion goes by its own name, which is no variable.
    if (node.id) header.levels.set(node.id.name, 0);
    if (node.async || (node.expression && name !== "solution")) return this.children(node, header);

    const routine = this.routine(name, node.loc.start.line, outer.routine.level + 1);
    const index = this.plan.routines.length - 1;
    const frame = frameOf(routine);
    const hasThis = node.type !== "ArrowFunctionExpression" && has(body, "ThisExpression");
    const isDerived = nodesIn(body, (each) => each.type === "ClassBody").some(
      (each) => each.callee?.type === "Super",
    );
    const start = {
      ...header,
      routine,
      outer,
      makesSteps: true,
      readable: hasThis && !isDerived ? ["this"] : [],
    };
    const called = this.inside(start, variables, true);
    const first = this.hook("at", routine.line, called);
    const scope = this.inside(called, node.expression ? [] : blockNames(body.body));

    return spliced(this.code, node, (child) => {
      if (child !== body) return this.print(child, header);
      const inner = node.expression
        ? `{${this.hook("line", body.loc.start.line, scope)};return ${frame}.returning(${this.print(body, scope)})}`
        : this.withoutClashes(body, scope);
      const free = [...routine.free].filter(([each]) => !routine.names.includes(each));
      routine.captured = free.map(([each, level]) => ({ slot: routine.names.push(each) - 1, level }));
      const readers = free.length ? `, () => [${free.map(([each]) => `() => ${each}`)}]` : "";
      const opening = `const ${frame} = $t.frame(${index}, ${frameOf(outer.routine)}${readers});${first};try {${frame}.resume();`;
      const closing = `;${this.hook("at", body.loc.end.line, scope)}} catch ($error) {throw ${frame}.throwing($error)} finally {${frame}.close()}}`;
      return (
        (node.expression ? `{${opening}${inner.slice(1)}` : openedWith(inner, body, opening)).slice(0, -1) +
        closing
      );
    });
  }

  /**
   * A function's body, fit to go inside `try`. There, no declared function may share its name with
   * another or with a `var`.
   * @type {(body: Syntax, scope: Scope) => string}
   */
  withoutClashes(body, scope) {
    const declared = body.body.filter(isFunction);
    const taken = [...varNames(body), ...declared.flatMap(namesIn)];
    const clashing = declared.filter(
      (/** @type {Syntax} */ { id }) => taken.indexOf(id.name) !== taken.lastIndexOf(id.name),
    );
    const hoisted = clashing.map((/** @type {Syntax} */ { id }) => {
      const { name } = id;
      id.name = `${name}$${id.start}`;
      return `var ${name} = ${id.name};`;
    });
    return openedWith(this.children(body, scope), body, hoisted.join(""));
  }
}

/** @type {(code: string) => Plan} */
export const instrument = (code) => new Instrumenter(code).run();
