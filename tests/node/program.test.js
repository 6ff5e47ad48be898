import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { record } from "sheep-and-wolves";
import { STRATEGIES } from "../../www/core/log.js";
import { OUTLINES } from "../../www/program/outlines.js";
import { Replay } from "../../www/program/replay.js";
import { statementLines } from "../../www/program/rows.js";
import { nextLine } from "../../www/run/run.js";
import { stepLine } from "../../www/state/navigation.js";
import { TEXTS } from "../../www/texts/index.js";
import { cases, EXAMPLE_1, WORST_TREE } from "../support/cases.js";
import { listingPath, listingSource, needs, outputLines } from "../support/listings.js";
import { watching } from "../support/session.js";

const TRACER = fileURLToPath(new URL("../support/trace_listing.py", import.meta.url));

const sheepTree = (nodes, parentOf) => ({
  info: Array(nodes).fill(0),
  edges: Array.from({ length: nodes - 1 }, (_, index) => [parentOf(index + 1), index + 1]),
});
const chain = (nodes) => sheepTree(nodes, (node) => node - 1);
const heap = (nodes) => sheepTree(nodes, (node) => (node - 1) >> 1);

function* allLines(replay, log) {
  for (let step = 0; step < log.steps; step++) yield* replay.at(step).lines;
}

const markedLine = ({ watch }) => watch.run.program.lineAt(watch.cursor).line;
const canStepLine = ({ watch }, direction) => nextLine(watch.run, watch.cursor, direction) !== undefined;

const plain = (value) =>
  Array.isArray(value) ? value.map(plain) : typeof value === "boolean" ? value : `${value}`;

/** Python keeps a loop's variables after the loop. The other three do not, and neither does the model. */
const LOOP_VARIABLES = ["parent", "child", "node", "i", "up", "next_loc", "rest", "grown"];

function assertSameVariables(model, python, isShared, where) {
  for (const [name, value] of Object.entries(model)) {
    // A Python frame lists only the shared variables that its function mentions.
    const actual = isShared(name) ? python[0][name] : python.at(-1)[name];
    if (name !== "seen") assert.deepEqual(plain(value), actual, `${name} ${where}`);
    else {
      assert.equal(value.size, actual.length, `the size of seen ${where}`);
      assert.ok(
        value.latest.every((mask) => actual.includes(`${mask}`)),
        `the latest of seen ${where}`,
      );
    }
  }
  const missing = Object.keys(python.at(-1)).filter(
    (name) => !(name in model) && !LOOP_VARIABLES.includes(name),
  );
  assert.deepEqual(missing, [], where);
}

function assertMatchesPython(strategy, trees, limit) {
  const rowsOf = statementLines(listingSource(strategy, "python"));
  const traces = outputLines("python3", [TRACER, listingPath(strategy, "python"), `${limit}`], {
    input: JSON.stringify(trees),
  });
  for (const [index, tree] of trees.entries()) {
    const events = JSON.parse(traces[index]);
    const log = record(tree, strategy);
    const replay = new Replay(tree, strategy, log);
    let count = 0;
    for (const line of allLines(replay, log)) {
      if (count === limit) break;
      const where = `at line ${count} (${line.id}) of tree ${index}`;
      const { kind, row, frames } = events[count++];
      assert.deepEqual(rowsOf[line.position], [row], where);
      assert.equal(line.id === "end", kind === "return", where);
      assert.equal(line.path.length + 1, frames.length, where);
      // The running call, and each of its callers in turn.
      for (const depth of [frames.length - 1, count % frames.length]) {
        const { variables } = replay.frame(line, depth);
        assertSameVariables(variables, frames.slice(0, depth + 1), (name) => replay.isShared(name), where);
      }
    }
    assert.equal(count, events.length);
    log.free();
  }
}

const SMALL_TREES = cases("answers").filter(({ calls }) => calls >= 5 && calls <= 60);

for (const strategy of STRATEGIES) {
  test(`${strategy}: lines and variables match sys.settrace`, needs("python3"), () => {
    assert.ok(SMALL_TREES.length >= 15);
    assertMatchesPython(strategy, [chain(1), EXAMPLE_1, ...SMALL_TREES.slice(0, 15)], 100_000);
  });

  test(`${strategy}: so do the first lines on large trees`, needs("python3"), () => {
    // Leaves first, so that masks outgrow 53 bits at once.
    const reversed = sheepTree(60, (node) => (node + 1) % 60);
    assertMatchesPython(strategy, [WORST_TREE, reversed], 900);
  });

  test(`${strategy}: the last step of the worst legal tree returns the answer`, () => {
    const log = record(WORST_TREE, strategy);
    const { id, path, variables } = new Replay(WORST_TREE, strategy, log).at(log.steps - 1).lines.at(-1);
    assert.deepEqual([id, path, variables[OUTLINES[strategy].best]], ["answer", [], 17]);
    log.free();
  });

  test(`${strategy}: a step anywhere in a deep or cut log reads only a few moments`, () => {
    for (const tree of [chain(256), heap(256), WORST_TREE]) {
      const log = record(tree, strategy);
      let reads = 0;
      const counted =
        (method) =>
        (...args) => {
          reads++;
          return log[method](...args);
        };
      const replay = new Replay(tree, strategy, { at: counted("at"), seenSets: counted("seenSets") });
      for (const share of [0.1, 0.37, 0.5, 0.667, 0.9, 1]) {
        const step = Math.floor((log.steps - 1) * share);
        const moment = log.at(step);
        reads = 0;
        const line = replay.at(step).lines.findLast(({ id }) => id !== "answer");
        assert.ok(reads <= 4);
        assert.deepEqual(line.path, moment.path);
        assert.equal(line.variables[OUTLINES[strategy].best], moment.best);
        assert.match(replay.frame(line, line.path.length - 1).id, /^call/);
        assert.equal(replay.at(step).lines.at(-1).id === "answer", log.complete && share === 1);
      }
      log.free();
    }
  });

  test(`${strategy}: every line has a whole explanation in each language`, () => {
    const log = record(EXAMPLE_1, strategy);
    for (const { id, variables, outcome } of allLines(new Replay(EXAMPLE_1, strategy, log), log)) {
      for (const { code } of Object.values(TEXTS)) {
        assert.doesNotMatch(
          code.says[id](variables, outcome, OUTLINES[strategy].best),
          /undefined|NaN|object|^ /,
          id,
        );
      }
    }
    log.free();
  });

  test(`${strategy}: stepping visits each line once, forwards and then backwards`, () => {
    const session = watching(EXAMPLE_1, strategy);
    const expected = [
      ...allLines(new Replay(EXAMPLE_1, strategy, session.watch.run.log), session.watch.run.log),
    ];
    const shown = () => markedLine(session);
    for (const line of expected) {
      stepLine(session, 1);
      assert.deepEqual(shown(), line);
    }
    assert.equal(canStepLine(session, 1), false);
    for (const line of expected.toReversed()) {
      assert.deepEqual(shown(), line);
      stepLine(session, -1);
    }
    assert.deepEqual(
      [session.watch.cursor.step, session.watch.cursor.line, canStepLine(session, -1)],
      [0, 0, false],
    );
  });
}

test("from a whole step, stepping goes on from its last line", () => {
  const session = watching(EXAMPLE_1, "frontier");
  session.watch.seek(2);
  stepLine(session, 1);
  assert.deepEqual([session.watch.cursor.step, session.watch.cursor.line], [3, 0]);
  session.watch.seek(2);
  stepLine(session, -1);
  assert.equal(markedLine(session).id, "callWithCopies");
});

test("moving a line stops playback, even within a step", () => {
  const session = watching(EXAMPLE_1, "frontier");
  session.playback.toggle();
  assert.ok(session.playback.playing);
  stepLine(session, 1);
  assert.deepEqual(
    [!session.playback.playing, session.watch.cursor.step, session.watch.cursor.line],
    [true, 0, 0],
  );
});
