// Which variables a statement may change, so that the tracer need not read a large table at each step.
//
// A variable that is only ever read or written by its own name has a bit of its own. All that can be
// reached in other ways share ALIASED, which any write to more than a plain number sets.
import { isArray } from "./bounds.js";
import { bare, calleeOf, isNumber, isPointer, isUntraced, typeOf, walk } from "./syntax.js";

/** @typedef {import("./syntax.js").Node} Node */

const OWN_BITS = 31;
export const ALIASED = 2 ** OWN_BITS;

const WRAPPER = /^(ParenExpr|MaterializeTemporaryExpr|CXXBindTemporaryExpr)$/;
const SEQUENCE = /^(const )?(std::)?(vector|array|deque|bitset|basic_string|string)\b/;
/** These keep no way into what they write. */
const WRITES_AND_FORGETS = /^(push_back|pop_back|push|pop|clear|assign|resize|set|reset|flip)$/;
const ONLY_READS = /^(size|empty|count|test|begin|end|max|min|abs|operator( bool|,|==|!=))$/;

/** @param {Node} node */
const isAssignment = ({ kind, opcode = "" }) =>
  kind === "CompoundAssignOperator" || ["=", "++", "--"].includes(opcode);

/** @param {Node} node */
const isSequenceIndex = (node) =>
  node.kind === "CXXOperatorCallExpr" &&
  calleeOf(node) === "operator[]" &&
  SEQUENCE.test(typeOf(node.inner?.[1] ?? node));

/**
 * What is done with a variable where it is named. A `loop` is a range-for over it or over a part of it.
 * @type {(name: Node, ancestors: Node[]) => "read" | "loop" | "write" | "escape"}
 */
function useOf(name, ancestors) {
  let part = name;
  for (let level = ancestors.length - 1; level >= 0; part = ancestors[level--]) {
    const parent = ancestors[level];
    const { kind, castKind, inner = [] } = parent;
    if (castKind === "LValueToRValue" || kind === "UnaryExprOrTypeTraitExpr") return "read";
    if (castKind === "NoOp" && /^const [^*]*$/.test(typeOf(parent))) return "read";
    if (kind === "MemberExpr" && typeOf(parent).startsWith("<bound")) {
      return WRITES_AND_FORGETS.test(parent.name ?? "") ? "write" : "escape";
    }
    if (kind === "VarDecl" && parent.isImplicit && (SEQUENCE.test(typeOf(part)) || isArray(part)))
      return "loop";
    if (isAssignment(parent) && inner[0] === part) return "write";
    if (/CallExpr$/.test(kind) && inner[1] === part && /^(operator=|memset)$/.test(calleeOf(parent)))
      return "write";
    const staysInside =
      WRAPPER.test(kind) ||
      kind === "MemberExpr" ||
      castKind === "ArrayToPointerDecay" ||
      castKind === "BitCast" ||
      (kind === "ArraySubscriptExpr" && part.castKind === "ArrayToPointerDecay") ||
      (isSequenceIndex(parent) && inner[1] === part);
    if (!staysInside) break;
  }
  return "escape";
}

export class Writes {
  /** @type {Set<string>} */
  #aliased = new Set();
  /** @type {Map<string, number>} */
  #bits = new Map();

  /** @param {Node} unit */
  constructor(unit) {
    const notOnlyRead = new Set();
    /** @type {[string, Node][]} Each variable that is looped over, and the declaration of the loop's item. */
    const loops = [];
    walk(unit, (node, ancestors) => {
      const id = node.referencedDecl?.id;
      if (!id) return;
      const use = useOf(node, ancestors);
      if (use !== "read") notOnlyRead.add(id);
      if (use === "escape" || (use === "write" && ancestors.some(isUntraced))) this.#aliased.add(id);
      const item =
        use === "loop" && ancestors.findLast(({ kind }) => kind === "CXXForRangeStmt")?.inner?.at(-2);
      if (item) loops.push([id, item]);
    });
    for (const [id, item] of loops) walk(item, (part) => notOnlyRead.has(part.id) && this.#aliased.add(id));
  }

  /**
   * The writes that may change a variable.
   * @param {Node} variable
   */
  causesOf(variable) {
    const isAlias = variable.kind === "BindingDecl" || typeOf(variable).includes("&") || isPointer(variable);
    if (isAlias || this.#aliased.has(variable.id)) return ALIASED;
    if (isNumber(variable)) return 0;
    if (!this.#bits.has(variable.id)) this.#bits.set(variable.id, 2 ** (this.#bits.size % OWN_BITS));
    return /** @type {number} */ (this.#bits.get(variable.id));
  }

  /** @param {Node[]} parts Of one statement. */
  of(parts) {
    let writes = 0;
    for (const part of parts) {
      walk(part, (node, ancestors) => {
        const variable = node.referencedDecl;
        if (
          variable &&
          /^(Var|ParmVar|Binding)Decl$/.test(variable.kind) &&
          /write|escape/.test(useOf(node, ancestors))
        ) {
          const causes = this.causesOf(variable);
          // A const reference to it may be a variable too.
          if (causes) writes |= causes | ALIASED;
        } else if (mayWriteUnseen(node)) writes |= ALIASED;
      });
    }
    return writes >>> 0;
  }
}

/** @param {Node} node */
function mayWriteUnseen(node) {
  if (isAssignment(node)) return bare(node.inner?.[0] ?? node).kind !== "DeclRefExpr";
  if (/CallExpr$/.test(node.kind)) return !ONLY_READS.test(calleeOf(node)) && !isSequenceIndex(node);
  return /Construct\w*Expr$|^CXX(New|Delete|TemporaryObject)Expr$/.test(node.kind);
}
