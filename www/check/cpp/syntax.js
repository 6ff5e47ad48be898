// Clang's syntax tree, as its JSON dump has it.

/**
 * @typedef {{ offset?: number, expansionLoc?: { offset: number } }} Location
 * @typedef {object} Node An absent child, such as the test of `for (;;)`, is `{}`.
 * @property {string} id
 * @property {string} kind
 * @property {string} [name]
 * @property {Node[]} [inner]
 * @property {Location} loc
 * @property {{ begin: Location, end: Location }} range
 * @property {{ qualType: string, desugaredQualType?: string }} [type]
 * @property {Node} [referencedDecl]
 * @property {{ type: { qualType: string } }[]} [bases]
 * @property {string} [castKind]
 * @property {string} [opcode]
 * @property {string} [valueCategory]
 * @property {string} [storageClass]
 * @property {string} [tagUsed]
 * @property {boolean} [isImplicit]
 * @property {boolean} [isArrow]
 * @property {boolean} [hasElse]
 * @property {boolean} [constexpr]
 * @property {boolean} [completeDefinition]
 */

export const FUNCTION = /^(Function|CXX(Method|Constructor|Destructor|Conversion))Decl$/;
const PATTERN = /^(Function|CXX(Method|Constructor|Conversion|Record)|Var)Decl$/;

/**
 * A lambda's call operator, which has its parameters.
 * @param {Node} lambda
 */
export function operatorOf(lambda) {
  const operator = /** @type {Node} */ (lambda.inner?.[0].inner?.find(({ name }) => name === "operator()"));
  return operator.kind === "FunctionTemplateDecl" ? childrenOf(operator)[0] : operator;
}

/**
 * The children that the solution wrote: not a template's instances, nor what the compiler adds.
 * @param {Node} node
 * @returns {Node[]}
 */
export function childrenOf({ kind = "", inner = [] }) {
  if (/^CXXDefault(Arg|Init)Expr$/.test(kind)) return [];
  if (kind.endsWith("TemplateDecl")) return inner.filter((child) => PATTERN.test(child.kind)).slice(0, 1);
  if (kind === "LambdaExpr") return inner.slice(1);
  if (kind === "CXXForRangeStmt")
    return [...inner.slice(0, 2), ...inner.slice(-2)].filter((child) => child.kind);
  return inner.filter((child) => child.kind && !(child.isImplicit && kind !== "DeclStmt"));
}

/**
 * @param {Node} node
 * @param {(node: Node, ancestors: Node[]) => unknown} visit `ancestors` has the parent last.
 * @param {Node[]} [ancestors]
 */
export function walk(node, visit, ancestors = []) {
  visit(node, ancestors);
  ancestors.push(node);
  const parameters = node.kind === "LambdaExpr" ? parametersOf(operatorOf(node)) : [];
  for (const child of [...parameters, ...childrenOf(node)]) walk(child, visit, ancestors);
  ancestors.pop();
}

/** @param {Node} node */
export const parametersOf = (node) => childrenOf(node).filter(({ kind }) => kind === "ParmVarDecl");

/** @param {Node} node */
export const typeOf = ({ type }) => type?.desugaredQualType ?? type?.qualType ?? "";

/** @param {Node} node */
export const isNumber = (node) =>
  /^((const|volatile|unsigned|signed|long|short|int|char|bool|float|double) ?)+$/.test(typeOf(node));

/** @param {Node} node */
export const isPointer = (node) => /\*( ?(const|volatile))?$|^[^<(]*\(\*\)\[/.test(typeOf(node));

/**
 * Without the parentheses, casts and temporaries around it.
 * @param {Node} node
 * @returns {Node}
 */
export const bare = (node) =>
  /^(ImplicitCastExpr|ParenExpr|ExprWithCleanups|MaterializeTemporaryExpr)$/.test(node.kind) && node.inner
    ? bare(node.inner[0])
    : node;

/**
 * The name of the function, method or operator that a call calls.
 * @param {Node} call
 */
export function calleeOf(call) {
  const callee = call.inner && bare(call.inner[0]);
  return callee?.referencedDecl?.name ?? callee?.name ?? "";
}

/**
 * The names that a solution declares.
 * @param {Node} unit
 */
export function declaredNames(unit) {
  const [all, globals, members] = [new Set([""]), new Set([""]), new Set([""])];
  walk(unit, ({ kind, name = "", inner, referencedDecl }, ancestors) => {
    if (kind.endsWith("TemplateDecl")) for (const parameter of inner ?? []) all.add(parameter.name ?? "");
    // The dump shows no declaration for a lambda's init-capture, only its uses.
    if (referencedDecl?.kind === "VarDecl" && !typeOf(referencedDecl).includes("stream"))
      all.add(referencedDecl.name ?? "");
    if (!/Decl$|^LabelStmt$/.test(kind) || kind.startsWith("Using")) return;
    all.add(name);
    const owner = ancestors.findLast((ancestor) => !/^(\w+Template|Enum)Decl$/.test(ancestor.kind));
    if (owner === unit) globals.add(name);
    if (owner?.kind === "CXXRecordDecl") members.add(name);
  });
  return { all, globals, members };
}

/** @param {Node} node */
export const bodyOf = (node) => childrenOf(node).findLast(({ kind }) => kind === "CompoundStmt");

/**
 * Whether it is a function whose statements make no steps.
 * @param {Node} node
 */
export function isUntraced(node) {
  if (node.kind !== "LambdaExpr" && !FUNCTION.test(node.kind)) return false;
  const statements = bodyOf(node)?.inner ?? [];
  if (node.kind === "LambdaExpr") return statements.length === 1 && statements[0].kind === "ReturnStmt";
  return (
    node.kind === "CXXDestructorDecl" ||
    node.constexpr === true ||
    (node.kind === "CXXConstructorDecl" && !statements.length)
  );
}
