// Checks an index on a pointer, as in `void dfs(bool visited[])`. Clang itself checks those on arrays.
import { bare, FUNCTION, isPointer, typeOf, walk } from "./syntax.js";
import { partnerOf } from "./tokens.js";

/** @typedef {import("./syntax.js").Node} Node */

/** @param {Node} variable */
export const isArray = (variable) => /^[^<(]*(<.*>)?[ *\w]*\[.*\]$/.test(typeOf(variable));

/** @param {Node} node An array, or a pointer to its rows. */
export const hasVariableLength = (node) => /\[[^\]]*[a-z_]/i.test(typeOf(node).replace(/<.*>/, ""));

/**
 * @param {Node} unit
 * @param {import("./edits.js").Edits} edits
 * @returns {Set<string>} The pointers that are indexed, by the id of their variable or field.
 */
export function checkIndices(unit, edits) {
  const indexed = new Set();
  /** A node can be in the tree twice. */
  const edited = new Set();
  walk(unit, (node, ancestors) => {
    if (node.kind !== "ArraySubscriptExpr" || !node.inner) return;
    const base = node.inner[0];
    const isOnArray = base.castKind === "ArrayToPointerDecay";
    if (!isOnArray && isPointer(base)) indexed.add(bare(base).referencedDecl?.id);
    const isInMacro = node.range.begin.expansionLoc || node.range.end.expansionLoc;
    if (isInMacro || ancestors.some((outer) => outer.constexpr && FUNCTION.test(outer.kind))) return;
    const close = edits.last(node);
    if (edited.has(close)) return;
    edited.add(close);

    const open = partnerOf(edits.tokens, close);
    const user = ancestors.findLast((outer) => !/^(ArraySubscript|ImplicitCast|Paren)Expr$/.test(outer.kind));
    const isAddress =
      user?.opcode === "&" && user.kind === "UnaryOperator" && edits.first(user) === edits.first(node) - 1;
    if (isAddress && isOnArray) {
      // `&table[N][0]` is how people write the end of a table, and it reads nothing.
      edits.before(edits.first(node), "(");
      edits.replace(open, "+ 0)[");
    } else if (!isAddress && !isOnArray && isPointer(base) && !hasVariableLength(base)) {
      edits.before(edits.first(node), "sw::at(");
      edits.replace(open, ", (");
      edits.replace(close, "))");
    }
  });
  return indexed;
}
