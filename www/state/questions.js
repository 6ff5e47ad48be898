// Questions about a strategy's search. Every answer is read from its log.
import { isPruned } from "../core/log.js";

/** @import { Call, Log } from "../core/log.js" */

export const KINDS = /** @type {const} */ (["next", "pruned", "after"]);
const MOST_CHOICES = 4;

/**
 * @typedef {object} Question
 * @property {(typeof KINDS)[number]} kind Which node is entered next, is this call pruned, or what is the flock after this return.
 * @property {number} step Where it is asked. The step after it shows the answer.
 * @property {(number | boolean | number[])[]} choices
 * @property {number} answer An index into `choices`.
 * @property {import("../core/log.js").Moment} moment The call's `enter`.
 * @property {number[]} order The moves of its caller.
 */

/**
 * @param {Log} log
 * @param {Call} call
 * @param {Question["kind"]} kind
 * @returns {Question | undefined} Nothing if that cannot be asked of this call.
 */
export function questionOf(log, call, kind) {
  if (call.call === 1 || call.leave === null) return undefined;
  const moment = log.at(call.enter);
  const { path, node } = moment;
  const [caller] = log.stack(call.enter).slice(-2);
  const order = log.moves(caller.enter).map((move) => move.node);
  const about = { kind, moment, order };
  if (kind === "pruned")
    return { ...about, step: call.enter, choices: [true, false], answer: isPruned(call.kind) ? 0 : 1 };
  if (kind === "after") {
    const choices = [...(path.length > 2 ? [[0]] : []), path.slice(0, -1), path];
    return path.length > 8
      ? undefined
      : { ...about, step: call.leave - 1, choices, answer: choices.length - 2 };
  }
  const others = log.at(caller.enter).enterable.filter((other) => other !== node);
  const choices = [node, ...others.slice(0, MOST_CHOICES - 1)].sort((a, b) => a - b);
  return others.length > 0
    ? { ...about, step: call.enter - 1, choices, answer: choices.indexOf(node) }
    : undefined;
}

/**
 * A question about some call, of the kind wanted if one is soon found.
 * @param {Log} log
 * @param {number} turn Says which kind is wanted.
 */
export function anyQuestion(log, turn, random = Math.random) {
  for (let tries = 0; tries < 60; tries++) {
    // A walk down from the root, since most calls of a large search lie too deep to think about.
    let [call] = log.stack(0);
    do {
      const moves = log.moves(call.enter);
      call = moves[Math.floor(random() * moves.length)] ?? call;
    } while (call.calls > 1 && random() < 0.75);
    const question = questionOf(log, call, KINDS[(turn + Math.floor(tries / 20)) % KINDS.length]);
    if (question) return question;
  }
  return undefined;
}
