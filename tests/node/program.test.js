import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { record } from "sheep-and-wolves";
import { STRATEGIES } from "../../www/core/log.js";
import { listingOf, placeOf, statementRows } from "../../www/core/program.js";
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

function* allCursors(log) {
  for (let step = 0; step < log.steps; step++) {
    const { lines } = placeOf(log, { step });
    for (let line = 0; line < lines; line++) yield { step, line };
  }
}

const variableOf = ({ variables }, name) => variables.find((variable) => variable.name === name).value;
const maskOf = (nodes) => `${nodes.reduce((mask, node) => mask | (1n << BigInt(node)), 0n)}`;

const markedLine = ({ watch }) => watch.run.program.lineAt(watch.cursor);
const canStepLine = ({ watch }, direction) => nextLine(watch.run, watch.cursor, direction) !== undefined;

const plain = (value) =>
  Array.isArray(value) ? value.map(plain) : typeof value === "boolean" ? value : `${value}`;

/** Python keeps a loop's variables after the loop. The other three do not, and neither does the model. */
const LOOP_VARIABLES = ["parent", "child", "node", "i", "up", "next_loc", "rest", "grown"];

function assertSameVariables(model, python, where) {
  for (const { name, kind, value, isShared } of model) {
    // A Python frame lists only the shared variables that its function mentions.
    const actual = isShared ? python[0][name] : python.at(-1)[name];
    if (kind === "mask") assert.equal(maskOf([...value.keys()].filter((node) => value[node])), actual, where);
    else if (name !== "seen") assert.deepEqual(plain(value), actual, `${name} ${where}`);
    else {
      assert.equal(value.size, actual.length, `the size of seen ${where}`);
      assert.ok(
        value.latest.every((nodes) => actual.includes(maskOf(nodes))),
        `the latest of seen ${where}`,
      );
    }
  }
  const missing = Object.keys(python.at(-1)).filter(
    (name) => !model.some((variable) => variable.name === name) && !LOOP_VARIABLES.includes(name),
  );
  assert.deepEqual(missing, [], where);
}

function assertMatchesPython(strategy, trees, limit) {
  const rowsOf = statementRows(listingSource(strategy, "python"));
  const traces = outputLines("python3", [TRACER, listingPath(strategy, "python"), `${limit}`], {
    input: JSON.stringify(trees),
  });
  for (const [index, tree] of trees.entries()) {
    const events = JSON.parse(traces[index]);
    const log = record(tree, strategy);
    let count = 0;
    for (const cursor of allCursors(log)) {
      if (count === limit) break;
      const line = placeOf(log, cursor);
      const where = `at line ${count} (${line.id}) of tree ${index}`;
      const { kind, row, frames } = events[count++];
      assert.deepEqual(rowsOf[line.position], [row], where);
      assert.equal(line.id === "end", kind === "return", where);
      assert.equal(line.path.length + 1, frames.length, where);
      // The running call, and each of its callers in turn.
      for (const depth of [frames.length - 1, count % frames.length]) {
        assertSameVariables(
          placeOf(log, { ...cursor, frame: depth }).variables,
          frames.slice(0, depth + 1),
          where,
        );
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
    const place = placeOf(log, { step: log.steps - 1 });
    assert.deepEqual([place.id, place.path, variableOf(place, listingOf(strategy).best)], ["answer", [], 17]);
    log.free();
  });

  test(`${strategy}: a step anywhere in a deep or cut log agrees with the log`, () => {
    for (const tree of [chain(256), heap(256), WORST_TREE]) {
      const log = record(tree, strategy);
      const { best, statements } = listingOf(strategy);
      for (const share of [0.1, 0.37, 0.5, 0.667, 0.9, 1]) {
        const step = Math.floor((log.steps - 1) * share);
        const moment = log.at(step);
        const { id, lines } = placeOf(log, { step });
        assert.equal(id === "answer", log.complete && share === 1);
        const line = lines - (id === "answer" ? 2 : 1);
        const caller = placeOf(log, { step, line, frame: moment.path.length - 1 });
        assert.deepEqual([caller.path, variableOf(caller, best)], [moment.path, moment.best]);
        assert.match(statements[caller.position], /^call/);
      }
      log.free();
    }
  });

  test(`${strategy}: every line has a whole explanation in each language`, () => {
    const { log, program } = watching(EXAMPLE_1, strategy).watch.run;
    for (const cursor of allCursors(log)) {
      for (const t of Object.values(TEXTS))
        assert.doesNotMatch(program.explain(cursor, t), /undefined|NaN|object|^ /);
    }
  });

  test(`${strategy}: stepping visits each line once, forwards and then backwards`, () => {
    const session = watching(EXAMPLE_1, strategy);
    const expected = [...allCursors(session.watch.run.log)];
    const shown = () => ({ step: session.watch.cursor.step, line: session.watch.cursor.line });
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
