// Puts probes into a solution, by its syntax tree. Every line keeps its number.
import { checkIndices, hasVariableLength, isArray } from "./bounds.js";
import { Edits } from "./edits.js";
import {
  bare,
  bodyOf,
  childrenOf,
  FUNCTION,
  isUntraced,
  operatorOf,
  parametersOf,
  typeOf,
  walk,
} from "./syntax.js";
import { isWord } from "./tokens.js";

/**
 * @typedef {import("./syntax.js").Node} Node
 * @typedef {object} Context Where a statement stands.
 * @property {number} id Its function's.
 * @property {boolean} isVoid
 * @property {number} slots How many of the function's variables are in scope.
 * @property {string} [nextRound] The probe that a `continue` owes its loop.
 * @property {boolean} [isJumpedInto] No object with a constructor may be declared here.
 */

/**
 * @param {Node} statement
 * @returns {Node[]} The variables that it declares.
 */
const variablesOf = (statement) =>
  (statement.kind === "DeclStmt" ? childrenOf(statement) : [])
    .flatMap((declared) => (declared.kind === "DecompositionDecl" ? childrenOf(declared) : declared))
    .filter(({ kind, name, isImplicit }) => /^(Var|Binding)Decl$/.test(kind) && name && !isImplicit);

/**
 * @param {import("./tokens.js").Token[]} tokens
 * @param {Node} unit
 * @param {import("./probes.js").ProbeKind} Probes
 * @returns {{ source: string, setUp: string, isTraced: boolean }} `setUp` is to run just before `solution`.
 */
export function instrument(tokens, unit, Probes) {
  const { probes, edits, setUp } = new Instrumenter(tokens, unit, Probes);
  return { source: probes.preamble + edits, setUp: setUp.join(" "), isTraced: probes.isTraced };
}

class Instrumenter {
  #functions = 0;
  #names = 0;
  #firstGoto;
  #needsBounds;

  /** @param {Parameters<typeof instrument>} args */
  constructor(...[tokens, unit, Probes]) {
    this.edits = new Edits(tokens);
    this.#firstGoto = tokens.findIndex(({ text }) => text === "goto");
    // A dry run, since a statement's edits must come before those of its expressions.
    const indexed = checkIndices(unit, new Edits(tokens));
    this.#needsBounds = indexed.size > 0;
    this.probes = new Probes(unit, indexed);
    this.setUp = [this.probes.start];
    this.#globals(unit, "::");
    this.#visit(unit, 0);
    checkIndices(unit, this.edits);
  }

  /** @type {(scope: Node, prefix: string) => void} */
  #globals(scope, prefix) {
    for (const node of childrenOf(scope)) {
      if (node.kind === "NamespaceDecl") this.#globals(node, node.name ? `${prefix}${node.name}::` : prefix);
      if (node.kind !== "VarDecl" || node.storageClass === "extern") continue;
      // A static member is defined as `int Node::count`.
      if (this.edits.tokens[this.edits.tokenAt(node.loc) - 1].text === "::") continue;
      this.setUp.push(
        this.#bounds(node, prefix + node.name),
        this.probes.variable(-1, node, prefix + node.name),
      );
    }
  }

  /** @type {(variable: Node, path?: string) => string} */
  #bounds(variable, path = variable.name) {
    const isNeeded = isArray(variable) && (this.#needsBounds || hasVariableLength(variable));
    return isNeeded ? `sw::Array sw_array_${this.#names++}_(${path}, sizeof ${path});` : "";
  }

  /**
   * Finds the functions, lambdas and structs in a declaration or an expression.
   * @type {(node: Node, enclosing: number, name?: string) => void}
   */
  #visit(node, enclosing, name = "lambda") {
    if (node.range?.begin.expansionLoc && node.range.end.expansionLoc && !node.kind.endsWith("Decl")) return;
    const isFunction = node.kind === "LambdaExpr" || FUNCTION.test(node.kind);
    const body = isFunction ? bodyOf(node) : undefined;
    if (body) this.#function(node, body, enclosing, name);
    if (node.kind === "CXXRecordDecl" && node.completeDefinition) {
      const isAnonymousMember = !node.name && this.edits.tokens[this.edits.last(node) + 1].text === ";";
      if (!isAnonymousMember) this.#reflect(node);
    }
    const assigned = node.kind === "CXXOperatorCallExpr" ? node.inner?.[1]?.referencedDecl?.name : undefined;
    for (const child of childrenOf(node)) {
      if (child !== body)
        this.#visit(child, enclosing, node.kind === "VarDecl" ? node.name : (assigned ?? name));
    }
  }

  /** @param {Node} record */
  #reflect(record) {
    const { edits } = this;
    const [first, close] = [edits.first(record), edits.last(record)];
    // `typedef struct { ... } Name` may have methods only once it has a name of its own.
    const isTypedef =
      !record.name && edits.tokens[first - 1]?.text === "typedef" && isWord(edits.tokens[close + 1]);
    const name = isTypedef ? edits.tokens[close + 1].text : record.name;
    if (isTypedef) edits.after(first, `${name}`);
    edits.before(close, this.probes.reflection({ ...record, name }));
  }

  /** @type {(node: Node, body: Node, enclosing: number, lambdaName: string) => void} */
  #function(node, body, enclosing, lambdaName) {
    const { edits } = this;
    const isLambda = node.kind === "LambdaExpr";
    if (isUntraced(node)) {
      if (node.kind === "CXXDestructorDecl") edits.after(edits.first(body), this.probes.untraced);
      if (!node.constexpr) this.#visit(body, enclosing);
      return;
    }
    const declaration = isLambda ? operatorOf(node) : node;
    const parameters = parametersOf(declaration).filter(
      (parameter) => parameter.name && !typeOf(parameter).endsWith("..."),
    );
    const variables = parameters.map((parameter, slot) => this.probes.variable(slot, parameter));
    if (!isLambda && usesThis(body)) variables.push(this.probes.self(variables.length));

    const frame = {
      name: isLambda ? lambdaName : (node.name ?? ""),
      line: edits.tokens[isLambda ? edits.first(node) : edits.tokenAt(node.loc)].line,
      id: ++this.#functions,
      enclosing: isLambda ? enclosing : 0,
    };
    const context = { id: frame.id, isVoid: returnsNothing(declaration, body), slots: variables.length };
    edits.after(edits.first(body), this.probes.open(frame, variables.join(" ")));
    const slots = this.#block(body, context);
    edits.before(
      edits.last(body),
      this.probes.close(edits.tokens[edits.last(body)].line, slots, context.isVoid),
    );
  }

  /** @type {(block: Node, context: Context) => number} The slots in use at its end. */
  #block(block, context) {
    let { slots } = context;
    for (const statement of childrenOf(block)) slots = this.#statement(statement, { ...context, slots });
    return slots;
  }

  /**
   * The body of a loop or a branch, in braces that make room for its probes.
   * @type {(body: Node, context: Context, header: Node[], opening?: string, closing?: string) => void}
   */
  #body(body, context, header, opening = "", closing = "") {
    const variables = header.flatMap(variablesOf);
    const declared = variables.map((variable, index) =>
      this.probes.variable(context.slots + index, variable),
    );
    this.edits.enclose(body, opening + declared.join(" "), closing);
    this.#statement(body, { ...context, slots: context.slots + variables.length, isJumpedInto: false });
  }

  /** @type {(statement: Node, context: Context) => number} The slots in use after it. */
  #statement(statement, context) {
    const { edits } = this;
    const { kind } = statement;
    const { slots } = context;
    const children = childrenOf(statement);
    if (kind === "CompoundStmt") this.#block(statement, context);
    if (/^(Compound|Null|Attributed)Stmt$/.test(kind)) return slots;
    if (/^(Case|Default|Label)Stmt$/.test(kind))
      return this.#statement(children[children.length - 1], context);

    const first = edits.first(statement);
    const { line } = edits.tokens[first];
    const bodyCount =
      kind === "IfStmt" && statement.hasElse ? 2 : +/^(If|For|CXXForRange|While|Switch|Do)Stmt$/.test(kind);
    const bodies = kind === "DoStmt" ? children.slice(0, 1) : children.slice(children.length - bodyCount);
    const header = bodyCount ? children.filter((child) => !bodies.includes(child)) : [statement];
    const variables = variablesOf(statement);
    const declaresOnlyTypes = kind === "DeclStmt" && !variables.length;
    if (kind !== "DoStmt" && !declaresOnlyTypes) {
      edits.before(first, this.probes[kind === "GotoStmt" ? "round" : "step"](line, slots, header));
    }

    if (kind === "SwitchStmt") this.#statement(bodies[0], { ...context, isJumpedInto: true });
    else if (kind === "IfStmt") for (const body of bodies) this.#body(body, context, header);
    else if (bodyCount) this.#loop(statement, header, bodies[0], context);
    else if (kind === "ContinueStmt") edits.before(first, context.nextRound ?? "");
    else if (kind === "ReturnStmt") this.#return(statement, context);
    else if (variables.length) {
      const canGuard = !context.isJumpedInto && (this.#firstGoto < 0 || first < this.#firstGoto);
      const probes = variables.map(
        (variable, index) =>
          (canGuard ? this.#bounds(variable) : "") + this.probes.variable(slots + index, variable),
      );
      edits.after(edits.endOf(statement), probes.join(" "));
    }
    for (const part of header) this.#visit(part, context.id);
    return slots + variables.length;
  }

  /** @type {(loop: Node, header: Node[], body: Node, context: Context) => void} */
  #loop(loop, header, body, context) {
    const { edits } = this;
    const { line } = edits.tokens[loop.kind === "DoStmt" ? edits.endOf(body) + 1 : edits.first(loop)];
    const isRange = loop.kind === "CXXForRangeStmt";
    const slots = context.slots + header.flatMap(variablesOf).length;
    // Moving on in a range writes nothing, but taking its next item may.
    const nextRound = this.probes.round(line, slots, isRange ? header.slice(-1) : header);

    let guard = "";
    const range = isRange ? header[header.length - 2].inner?.[0].inner?.[0] : undefined;
    if (range && bare(range).kind === "DeclRefExpr" && /^(std::)?vector<(?!bool)/.test(typeOf(range))) {
      const [name, kept] = [bare(range).referencedDecl?.name, `sw_range_${this.#names++}_`];
      edits.enclose(loop, `auto& ${kept} = ${name}; auto ${kept}data = ${kept}.data();`);
      guard = `sw::check_unmoved(${kept}data, ${kept}.data());`;
    }
    this.#body(body, { ...context, nextRound }, header, guard, nextRound);
  }

  /** @type {(statement: Node, context: Context) => void} */
  #return(statement, { isVoid }) {
    const { edits } = this;
    const [first, end] = [edits.first(statement), edits.endOf(statement)];
    const tokens = edits.tokens.slice(first + 1, end).map(({ text }) => text);
    const { before, keyword, after } = this.probes.returning(
      edits.tokens[first].line,
      statement.inner?.[0],
      tokens,
      isVoid,
    );
    if (before) edits.before(first, before);
    if (keyword) edits.replace(first, keyword);
    if (after) edits.before(end, after);
  }
}

/** @param {Node} body */
function usesThis(body) {
  let found = false;
  walk(body, ({ kind }, ancestors) => {
    found ||= kind === "CXXThisExpr" && !ancestors.some((outer) => outer.kind === "CXXRecordDecl");
  });
  return found;
}

/** @type {(declaration: Node, body: Node) => boolean} */
function returnsNothing(declaration, body) {
  const type = declaration.type?.qualType ?? "";
  if (!/^auto \((?!.*->)/.test(type)) return /^void \(|-> void$/.test(type);
  let hasValue = false;
  walk(body, ({ kind, inner }, ancestors) => {
    hasValue ||= kind === "ReturnStmt" && !!inner && !ancestors.some((outer) => outer.kind === "LambdaExpr");
  });
  return !hasValue;
}
