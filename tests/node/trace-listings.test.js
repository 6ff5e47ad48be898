// A listing that is run as a learner's code makes the very calls that the core records.
import assert from "node:assert/strict";
import { test } from "node:test";
import { record, STRATEGIES } from "sheep-and-wolves";
import { LAUNCHERS } from "../../bin/check/launchers.js";
import { namedTrees } from "../../www/core/named-trees.js";
import { jsonLines, runCommand } from "../support/command.js";
import { listingPath } from "../support/listings.js";
import { flocksOf, tracesOf } from "../support/traced.js";

const TREES = namedTrees().filter(({ id }) => ["example-1", "example-2", "smallest"].includes(id));

for (const language of Object.keys(LAUNCHERS)) {
  for (const strategy of STRATEGIES) {
    test(`${strategy} in ${language} has record's flocks, call for call`, async () => {
      const runs = await tracesOf(listingPath(strategy, language), TREES);
      for (const [index, { trace, outcome }] of runs.entries()) {
        const log = record(TREES[index], strategy);
        const paths = Array.from({ length: log.calls }, (_, call) => log.at(log.stepOfCall(call + 1)).path);
        assert.deepEqual(flocksOf(trace), paths);
        assert.equal(outcome.got, log.at(log.steps - 1).best);
        assert.equal(trace.diagnose(), null);
        log.free();
        trace.free();
      }
    });
  }
}

test("the command prints a solution's own run", () => {
  const run = (...options) =>
    runCommand(
      ["trace", "-", "--solution", listingPath("visited", "javascript"), ...options],
      "[0,1], [[0,1]]",
    );
  const steps = jsonLines(run().stdout);
  assert.deepEqual(steps[0], {
    step: 0,
    event: "call",
    line: 1,
    depth: 1,
    variables: { info: [0, 1], edges: [[0, 1]] },
    flock: null,
  });
  const calls = steps.filter(({ event, variables }) => event === "call" && "wolf" in variables);
  assert.deepEqual(
    calls.map(({ depth, flock, variables }) => [depth, flock, variables.visited, variables.wolf]),
    [
      [2, [0], [true, false], 0],
      [3, [0, 1], [true, true], 1],
    ],
  );
  assert.deepEqual([steps.at(-1).event, steps.at(-1).value], ["return", 1]);
  // Only as much as is asked for is run, which must not show.
  for (const from of [3, steps.indexOf(calls[1]) - 1]) {
    const { stdout, stderr } = run("--from", `${from}`, "--count", "2");
    assert.deepEqual([jsonLines(stdout), stderr], [steps.slice(from, from + 2), ""]);
  }
  assert.match(run("--from", "9999").stderr, /the step must be a whole number from 0 to/);
  assert.equal(run("--strategy", "memo").status, 2);
});

test("the command ends after tracing in a worker", () => {
  const { status, stdout } = runCommand(
    ["trace", "-", "--solution", listingPath("visited", "java")],
    "[0,1], [[0,1]]",
  );
  assert.deepEqual([status, jsonLines(stdout).at(-1).value], [0, 1]);
});
