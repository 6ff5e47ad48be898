// Makes a JavaScript solution ready to run: without its own test calls, and with every line in place.
import { parse } from "acorn";
import { full, simple } from "acorn-walk";

/** @typedef {any} Syntax A node of acorn's tree. */

/**
 * @param {string} source
 * @returns {{ code: string, dropped: number[] } | { fault: import("../runner.js").Fault }}
 */
export function prepareJavaScript(source) {
  /** @type {Syntax} */
  let program;
  try {
    // A script, so that sloppy mode works, but one that may say `export`.
    const options = { allowImportExportEverywhere: true, allowAwaitOutsideFunction: true, locations: true };
    program = parse(source, { ecmaVersion: "latest", ...options });
  } catch (/** @type {any} */ error) {
    const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, "")}`;
    return { fault: { cause: "syntax", message, line: error.loc?.line } };
  }

  let code = source.replace(/^#!/, "//");
  /** @type {(start: number, end: number, filler?: string) => void} */
  const blank = (start, end, filler = ";") => {
    const spaces = code.slice(start + filler.length, end).replace(/./g, (unit) => " ".repeat(unit.length));
    code = code.slice(0, start) + filler + spaces + code.slice(end);
  };

  const statements = [];
  /** @type {string[]} */
  const imported = [];
  for (const statement of program.body) {
    const isModuleSyntax = /^(Import|Export)/.test(statement.type);
    const inner = isModuleSyntax ? statement.declaration : statement;
    if (statement.type === "ImportDeclaration")
      for (const { local } of statement.specifiers) imported.push(local.name);
    const declares = inner?.id || inner?.declarations;
    if (isModuleSyntax && declares) blank(statement.start, inner.start);
    if (isModuleSyntax && !declares) blank(statement.start, statement.end);
    else statements.push(inner);
  }

  const allParts = statements.flatMap((statement) => statement.declarations ?? statement);
  const isTest = testFinder(allParts, imported);
  const functions = new Set(allParts.flatMap((part) => definedName(part) ?? []));
  /** @type {number[]} The lines of the dropped calls. */
  const dropped = [];
  for (const statement of statements) {
    /** @type {Syntax[]} */
    const parts = statement.declarations ?? [statement];
    const tests = parts.filter(isTest);
    for (const test of tests) if (callsAny(test, functions)) dropped.push(test.loc.start.line);
    if (tests.length === parts.length) blank(statement.start, statement.end);
    // `let best = 0, result = solution(...)` keeps `best`, and declares nothing in the other's place.
    else for (const test of tests) blank(test.start, test.end, "{}=0");
  }
  return { code, dropped };
}

/**
 * @param {Syntax[]} parts The top-level statements, with declarations split into their variables.
 * @param {string[]} imported
 * @returns {(part: Syntax) => boolean} Whether a part calls `solution`, drives the program, or uses a
 *   result of either. Ask in order.
 */
function testFinder(parts, imported) {
  const drives = driverFinder(parts, imported);
  const callers = new Set(["solution", ...parts.filter(drives).flatMap((part) => definedName(part) ?? [])]);
  for (let known = 0; known < callers.size; ) {
    known = callers.size;
    for (const part of parts) {
      const name = definedName(part);
      if (name && callsAny(part, callers)) callers.add(name);
    }
  }

  const results = new Set();
  return (part) => {
    const assigned = assignedBy(part.expression ?? part);
    if (definedName(part) || assigned.includes("solution")) return false;
    const isTest =
      drives(part) || callsAny(part, callers) || readNames(part).some((name) => results.has(name));
    if (isTest) for (const name of changedNames(part)) results.add(name);
    else for (const name of assigned) results.delete(name);
    return isTest;
  };
}

/** What a file uses, besides modules, to get input or to end. */
const DRIVERS = ["process", "prompt", "alert", "readline"];

/**
 * @param {Syntax[]} parts
 * @param {string[]} imported
 * @returns {(part: Syntax) => boolean} Whether a part uses a module, or anything in DRIVERS.
 */
function driverFinder(parts, imported) {
  /** @type {(node: Syntax) => boolean} */
  const isRequired = (node) =>
    node?.callee?.name === "require" || (!!node?.object && isRequired(node.object));
  const modules = parts.filter(({ init }) => isRequired(init)).flatMap(assignedBy);
  const declared = parts.flatMap(({ id }) => namesIn(id));
  const names = [...imported, ...modules, ...DRIVERS.filter((name) => !declared.includes(name))];
  return (part) => {
    const nodes = nodesIn(part);
    const own = [...ownNames(part), ...namesIn(part.id)];
    // The harness has these parts of `process`.
    const harmless = nodes.filter(({ property }) => /^(stdout|stderr|env)$/.test(property?.name));
    return nodes.some(
      (node) =>
        isRequired(node.callee) ||
        (names.includes(node.name) &&
          !own.includes(node.name) &&
          !harmless.some(({ object }) => object === node)),
    );
  };
}

/**
 * @param {Syntax} part
 * @returns {string | undefined} The name of the function or class that it defines, if that is all it does.
 */
function definedName(part) {
  if (/^(Function|Class)Declaration$/.test(part.type)) return part.id.name;
  const value = part.init ?? part.expression?.right;
  if (!/(Function|Class)Expression$/.test(value?.type)) return;
  const target = part.id ?? part.expression.left;
  return target?.name ?? target?.property?.name;
}

/**
 * Whether it calls one of these functions or a method of one, or hands one on to be called.
 * @param {Syntax} part
 * @param {Set<string>} names
 */
function callsAny(part, names) {
  const own = ownNames(part);
  return nodesIn(part).some(({ type, callee, arguments: given = [], elements }) => {
    const used = type === "ArrayExpression" ? elements : [callee, callee?.object, ...given];
    return used.some((/** @type {Syntax} */ node) => names.has(node?.name) && !own.includes(node.name));
  });
}

/** @param {Syntax} part */
function nodesIn(part) {
  /** @type {Syntax[]} */
  const nodes = [];
  full(part, (node) => nodes.push(node));
  return nodes;
}

/**
 * Its local variables and parameters, which hide top-level names.
 * @param {Syntax} part
 */
function ownNames(part) {
  const inner = nodesIn(part).flatMap(
    (node) => node.params ?? node.declarations?.map((/** @type {Syntax} */ { id }) => id) ?? [],
  );
  return inner.flatMap(namesIn);
}

/** @param {Syntax} part */
function readNames(part) {
  const own = ownNames(part);
  /** @type {string[]} */
  const names = [];
  simple(part, { Identifier: ({ name }) => names.push(name) });
  return names.filter((name) => !own.includes(name));
}

/**
 * The variables that it may leave a result in: `a = ...`, `a.b = ...`, `a.push(...)` and `var a`.
 * @param {Syntax} part
 */
function changedNames(part) {
  const inner = nodesIn(part).flatMap((node) => {
    if (node.kind === "var") return node.declarations.flatMap(assignedBy);
    if (/^(push|add|set)$/.test(node.callee?.property?.name)) return namesIn(node.callee.object);
    return node.type === "AssignmentExpression" ? namesIn(node.left.object ?? node.left) : [];
  });
  return [...assignedBy(part), ...inner];
}

/** @param {Syntax} node */
function assignedBy(node) {
  if (node.type === "VariableDeclarator") return namesIn(node.id);
  return node.type === "AssignmentExpression" ? namesIn(node.left) : [];
}

/**
 * @param {Syntax} pattern A name, or a destructuring.
 * @returns {string[]}
 */
function namesIn(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  return (
    pattern.elements ??
    pattern.properties ?? [pattern.value ?? pattern.argument ?? pattern.left]
  ).flatMap(namesIn);
}
