// The kinds of statement that listings are made of, and the running of one function body.
// A call is only noted, never followed: which calls are made, and which are pruned, is the log's word.

/** @import { Tree } from "../core/tree.js" */

/**
 * By name. Never changed in place, so a line can keep the ones that it saw.
 * @typedef {Record<string, any>} Variables
 */

/**
 * @template T
 * @typedef {(variables: Variables, tree: Tree) => T} Expression
 */

/**
 * @typedef {object} Statement
 * @property {string} id Names its explanation in the texts.
 * @property {Statement[]} inner The statements nested in it, in the listing's order.
 * @property {Jump} [jump]
 * @property {(frame: Frame) => Jump} run
 */

/** @typedef {"continue" | "return" | void} Jump */

/**
 * One statement, run once.
 * @typedef {object} Execution
 * @property {Statement} statement
 * @property {Variables} variables As the statement left them.
 * @property {boolean} [outcome] Whether a test held, or a loop went round.
 * @property {number} [callee] The node that a call enters.
 */

class Frame {
  /** @type {Execution[]} */
  executions = [];

  /**
   * @param {Tree} tree
   * @param {Variables} variables
   * @param {string} [reason] Why the log prunes this call, if it does.
   */
  constructor(tree, variables, reason) {
    this.tree = tree;
    this.variables = variables;
    this.reason = reason;
  }

  /**
   * @template T
   * @param {Expression<T>} expression
   */
  evaluate(expression) {
    return expression(this.variables, this.tree);
  }

  /**
   * @param {Statement} statement
   * @param {boolean} [outcome]
   * @param {number} [callee]
   */
  note(statement, outcome, callee) {
    this.executions.push({ statement, variables: this.variables, outcome, callee });
    return outcome;
  }

  /**
   * @param {Statement[]} block
   * @returns {Jump}
   */
  run(block) {
    for (const statement of block) {
      const jump = statement.run(this);
      if (jump) return jump;
    }
  }

  /** @param {string[]} names All other variables go out of scope. */
  keep(names) {
    const all = this.variables;
    this.variables = {};
    for (const name of names) this.variables[name] = all[name];
  }
}

/**
 * Runs a function body from its first line to its return.
 * @param {Statement[]} body
 * @param {Tree} tree
 * @param {Variables} variables
 * @param {string} [reason]
 */
export function execute(body, tree, variables, reason) {
  const frame = new Frame(tree, variables, reason);
  frame.run(body);
  return frame.executions;
}

/**
 * @param {Statement[]} block
 * @returns {Statement[]} Its statements and all that they nest, in the listing's order.
 */
export function inOrder(block) {
  return block.flatMap((statement) => [statement, ...inOrder(statement.inner)]);
}

/**
 * @param {string} id
 * @param {Expression<Variables>} [changes]
 * @returns {Statement}
 */
export function act(id, changes) {
  return {
    id,
    inner: [],
    run(frame) {
      if (changes) frame.variables = { ...frame.variables, ...frame.evaluate(changes) };
      frame.note(this);
    },
  };
}

/**
 * @param {string} id
 * @param {Jump} to
 * @returns {Statement}
 */
export function jump(id, to) {
  return {
    id,
    inner: [],
    jump: to,
    run(frame) {
      frame.note(this);
      return to;
    },
  };
}

/**
 * @param {string} id
 * @param {Expression<boolean>} test
 * @param {Statement[]} yes
 * @param {Statement[]} no
 * @returns {Statement}
 */
export function when(id, test, yes, no = []) {
  return {
    id,
    inner: [...yes, ...no],
    run(frame) {
      return frame.run(frame.note(this, frame.evaluate(test)) ? yes : no);
    },
  };
}

/**
 * `if (test) continue`
 * @param {string} id
 * @param {Expression<boolean>} test
 */
export function skipIf(id, test) {
  return when(id, test, [jump("skip", "continue")]);
}

/**
 * `if (...) return`, where the test holds just when the log prunes the call for this reason.
 * @param {string} id
 * @param {string} reason
 * @returns {Statement}
 */
export function pruneIf(id, reason) {
  const inner = [jump("pruned", "return")];
  return {
    id,
    inner,
    run(frame) {
      if (frame.note(this, frame.reason === reason)) return frame.run(inner);
    },
  };
}

/**
 * A `for` loop. What it binds, and what its body declares, lasts for one round.
 * @param {string} id
 * @param {Expression<Variables[]>} rounds
 * @param {Statement[]} body
 * @returns {Statement}
 */
export function each(id, rounds, body) {
  return {
    id,
    inner: body,
    run(frame) {
      const outer = Object.keys(frame.variables);
      for (const bindings of frame.evaluate(rounds)) {
        frame.keep(outer);
        Object.assign(frame.variables, bindings);
        frame.note(this, true);
        if (frame.run(body) === "return") return "return";
      }
      frame.keep(outer);
      frame.note(this, false);
    },
  };
}

/**
 * A `while` loop.
 * @param {string} id
 * @param {Expression<boolean>} test
 * @param {Statement[]} body
 * @returns {Statement}
 */
export function repeat(id, test, body) {
  return {
    id,
    inner: body,
    run(frame) {
      while (frame.note(this, frame.evaluate(test))) frame.run(body);
    },
  };
}

/**
 * A call of `dfs`.
 * @param {string} id
 * @param {Expression<number>} callee
 * @returns {Statement}
 */
export function call(id, callee) {
  return {
    id,
    inner: [],
    run(frame) {
      frame.note(this, undefined, frame.evaluate(callee));
    },
  };
}
