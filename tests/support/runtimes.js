import assert from "node:assert/strict";
import { after } from "node:test";
import { launchJavaScript, launchPython } from "../../bin/check/node/launch.js";
import { Workspace } from "../../bin/check/workspace.js";
import { Runner } from "../../www/check/runner.js";

export const TINY = { info: [0, 1], edges: [[0, 1]] };

/** One for all the tests of a file, which thus share a started Python. */
export const workspace = new Workspace();
after(() => workspace.close());

export async function withRunner(language, source, use) {
  const runner = new Runner(
    { python: launchPython, javascript: launchJavaScript }[language](source, workspace),
  );
  try {
    return await use(runner);
  } finally {
    await runner.stop();
  }
}

/** Runs a source twice on one tree, which must come out the same both times. */
export const outcomeOf = (language, source) =>
  withRunner(language, source, async (runner) => {
    const run = async () => {
      const { got, fault, printed = "" } = await runner.run(TINY, 60_000);
      return `${printed}${fault ? `${fault.cause} at ${fault.line}` : got}`;
    };
    const first = await run();
    assert.equal(await run(), first);
    return first;
  });
