// What a strategy's listing does between one step of the log and the next.
//
// All that a call does follows from its path and from whether it is pruned, and the log gives both.
// So only the one running call is gone through, at a cost that does not depend on the step's number.

import { maskOf, OUTLINES, RAISE, REMEMBER } from "./outlines.js";
import { execute, inOrder } from "./statements.js";

/** @import { Log, Moment, Strategy } from "../core/log.js" */
/** @import { Tree } from "../core/tree.js" */
/** @import { Execution, Variables } from "./statements.js" */

/**
 * One statement, just after it has run.
 * @typedef {object} Line
 * @property {string} id Names its explanation in the texts.
 * @property {number} position Its number in the listing: an index into `statementLines`.
 * @property {boolean} [outcome] Whether a test held, a loop went round, or the best rose.
 * @property {number[]} path The nodes of the open calls, so empty in `solution` itself.
 * @property {Variables} variables All that it can see, but for `info` and `edges`.
 */

/**
 * @typedef {object} StepLines
 * @property {Line[]} lines Those since the step before. The last is this step's event, or the answer.
 * @property {Line} before Where the program stood ahead of the first of them.
 */

/** `seen` can hold millions of masks, so it is given as its size and this many of the latest. */
const LATEST_MASKS = 2;

export class Replay {
  #tree;
  #log;
  #outline;
  #positions;
  #solution;
  #shared;
  /** @type {{ step: number } & StepLines | undefined} */
  #latest;

  /**
   * @param {Tree} tree
   * @param {Strategy} strategy
   * @param {Log} log Of that tree and strategy.
   */
  constructor(tree, strategy, log) {
    this.#tree = tree;
    this.#log = log;
    this.#outline = OUTLINES[strategy];
    const { solution, dfs } = this.#outline;
    this.#positions = new Map(inOrder([...solution, ...dfs]).map((statement, at) => [statement, at]));
    this.#solution = execute(solution, tree, {});
    this.#shared = this.#solution[this.#solution.length - 1].variables;
  }

  /**
   * Whether all calls use the same variable of this name.
   * @param {string} name
   */
  isShared(name) {
    return name in this.#shared;
  }

  /**
   * The position of the first statement of a line's function.
   * @param {Line} line
   */
  headerOf({ path }) {
    return path.length === 0 ? 0 : /** @type {number} */ (this.#positions.get(this.#outline.dfs[0]));
  }

  /**
   * @param {number} step
   * @returns {StepLines}
   */
  at(step) {
    if (this.#latest?.step !== step) {
      const now = this.#log.at(step);
      this.#latest = {
        step,
        ...(step === 0 ? this.#opening(now) : this.#since(this.#log.at(step - 1), now)),
      };
    }
    return this.#latest;
  }

  /**
   * A frame of the call stack, while `line` runs: its own variables, and the statement that it waits at.
   * @param {Line} line
   * @param {number} depth 0 for `solution`, up to `line.path.length` for the running call.
   * @returns {Line}
   */
  frame(line, depth) {
    const frame = this.#waiting(line, depth);
    const [list, alias] = this.#outline.handsOver ?? [];
    if (list && alias && frame !== line && depth > 0)
      frame.variables[list] = this.#waiting(line, depth + 1).variables[alias];
    return frame;
  }

  /** @type {(line: Line, depth: number) => Line} */
  #waiting(line, depth) {
    if (depth === line.path.length) return line;
    const path = line.path.slice(0, depth);
    const executions = this.#executionsOf(path);
    const shared = Object.entries(line.variables).filter(([name]) => this.isShared(name));
    return this.#line(
      executions[indexOfCall(executions, line.path[depth])],
      path,
      Object.fromEntries(shared),
    );
  }

  /**
   * @param {Moment} root
   * @returns {StepLines}
   */
  #opening(root) {
    const lines = this.#solution.slice(0, -1).map((execution) => this.#line(execution, []));
    return { before: lines[0], lines: [...lines, this.#entry(root.path, {})] };
  }

  /**
   * @param {Moment} previous
   * @param {Moment} now
   * @returns {StepLines}
   */
  #since(previous, now) {
    const path = previous.event === "leave" ? previous.path.slice(0, -1) : previous.path;
    const executions = this.#executionsOf(path, now.reason ?? previous.reason);
    const from = indexOfEvent(executions, path, previous);
    const to = indexOfEvent(executions, path, now);

    const { best } = this.#outline;
    /** @type {Variables} */
    const recorded = { [best]: previous.best };
    if (this.isShared("seen")) recorded.seen = this.#seenAfter(previous.step);
    const before = this.#line(executions[from], path, recorded);
    const lines = executions.slice(from + 1, to + 1).map((execution) => {
      if (execution.statement === REMEMBER) recorded.seen = this.#seenAfter(now.step);
      if (execution.statement !== RAISE) return this.#line(execution, path, recorded);
      recorded[best] = now.best;
      return { ...this.#line(execution, path, recorded), outcome: now.event === "best" };
    });

    if (now.event === "enter") lines.push(this.#entry(now.path, recorded));
    if (now.event === "leave") {
      // Running off the end of a function has no line of its own, so it stays on the last one run.
      const last = lines.at(-1) ?? before;
      if (executions[to].statement.jump !== "return") lines.push({ ...last, id: "end", outcome: undefined });
      if (path.length === 1) lines.push(this.#line(this.#solution[this.#solution.length - 1], [], recorded));
    }
    return { before, lines };
  }

  /**
   * @param {number[]} path
   * @param {string} [reason]
   */
  #executionsOf(path, reason) {
    if (path.length === 0) return this.#solution;
    return execute(this.#outline.dfs, this.#tree, this.#variablesOnEntry(path), reason);
  }

  /** @param {number[]} path */
  #variablesOnEntry(path) {
    return { ...this.#shared, ...this.#outline.onEntry(path, this.#tree, this.#shared) };
  }

  /**
   * The header of `dfs`, as a call begins.
   * @param {number[]} path
   * @param {Variables} recorded
   */
  #entry(path, recorded) {
    return this.#line(
      { statement: this.#outline.dfs[0], variables: this.#variablesOnEntry(path) },
      path,
      recorded,
    );
  }

  /**
   * @param {Execution} execution
   * @param {number[]} path
   * @param {Variables} [overrides]
   * @returns {Line}
   */
  #line({ statement, variables, outcome }, path, overrides) {
    const position = /** @type {number} */ (this.#positions.get(statement));
    return { id: statement.id, position, outcome, path, variables: { ...variables, ...overrides } };
  }

  /**
   * The log counts a set from its `enter`, and the program adds it during the step after.
   * @param {number} step
   */
  #seenAfter(step) {
    if (step === 0) return this.#shared.seen;
    const { count, latest } = this.#log.seenSets(step - 1, LATEST_MASKS);
    return { size: count, latest: latest.map(maskOf) };
  }
}

/**
 * @param {Execution[]} executions
 * @param {number} node
 */
function indexOfCall(executions, node) {
  return executions.findIndex(({ callee }) => callee === node);
}

/**
 * Where the call at `path` stands at a step of its own, or of a call that it makes.
 * @param {Execution[]} executions
 * @param {number[]} path
 * @param {Moment} moment
 */
function indexOfEvent(executions, path, moment) {
  if (moment.path.length > path.length) return indexOfCall(executions, moment.node);
  switch (moment.event) {
    case "enter":
      return 0;
    case "best":
      return executions.findIndex(({ statement }) => statement === RAISE);
    case "prune":
      return executions.length - 2;
    case "leave":
      return executions.length - 1;
  }
}
