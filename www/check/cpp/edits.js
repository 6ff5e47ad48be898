// Adds text around the tokens of a syntax tree's nodes. Make an outer node's edits before an inner one's.
import { childrenOf } from "./syntax.js";
import { partnerOf, render } from "./tokens.js";

/** @typedef {import("./syntax.js").Node} Node */

const ENDS_WITH_STATEMENT = /^(If|For|CXXForRange|While|Switch|Case|Default|Label)Stmt$/;

export class Edits {
  #indexAt;
  #texts;

  /** @param {import("./tokens.js").Token[]} tokens */
  constructor(tokens) {
    this.tokens = tokens;
    this.#indexAt = new Map(tokens.map(({ offset }, index) => [offset, index]));
    this.#texts = tokens.map(({ text }) => ({ before: "", text, after: "" }));
  }

  /** @param {import("./syntax.js").Location} location */
  tokenAt(location) {
    const index = this.#indexAt.get((location.expansionLoc ?? location).offset ?? -1);
    if (index === undefined) throw new RangeError("a node of the syntax tree starts at no token");
    return index;
  }

  /** @param {Node} node */
  first = (node) => this.tokenAt(node.range.begin);

  /** @param {Node} node */
  last = (node) => this.tokenAt(node.range.end);

  /**
   * The last token of a statement, whose range in the tree leaves out its semicolon.
   * @param {Node} statement
   * @returns {number}
   */
  endOf(statement) {
    const children = childrenOf(statement);
    if (statement.kind === "CompoundStmt") return this.last(statement);
    if (ENDS_WITH_STATEMENT.test(statement.kind)) return this.endOf(children[children.length - 1]);
    let index = statement.kind === "DoStmt" ? this.endOf(children[0]) + 1 : this.first(statement);
    for (; this.tokens[index].text !== ";"; index++) {
      if ("([{".includes(this.tokens[index].text)) index = partnerOf(this.tokens, index);
    }
    return index;
  }

  /** @type {(index: number, text: string) => void} */
  before(index, text) {
    this.#texts[index].before += `${text} `;
  }

  /** @type {(index: number, text: string) => void} */
  after(index, text) {
    this.#texts[index].after = ` ${text}${this.#texts[index].after}`;
  }

  /** @type {(index: number, text: string) => void} */
  replace(index, text) {
    this.#texts[index].text = text;
  }

  /** @type {(statement: Node, opening: string, closing?: string) => void} */
  enclose(statement, opening, closing = "") {
    this.before(this.first(statement), `{ ${opening}`);
    this.after(this.endOf(statement), `${closing} }`);
  }

  toString() {
    return render(
      this.#texts.map(({ before, text, after }, index) => ({
        ...this.tokens[index],
        text: before + text + after,
      })),
    );
  }
}
