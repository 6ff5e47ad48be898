import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { base32 } from "rfc4648";
import "../../www/core/trace-node.js";
import { launchJavaScript } from "../../bin/check/node/launch.js";
import { Workspace } from "../../bin/check/workspace.js";
import { diagnose } from "../../www/check/diagnose.js";
import { packSource, unpackSource } from "../../www/check/packed-source.js";
import { Runner } from "../../www/check/runner.js";
import { Study, Trace } from "../../www/core/trace.js";
import { callTree } from "../../www/run/call-tree.js";
import { piecesOf, valueText } from "../../www/run/value-text.js";
import { LAUNCHERS } from "../../www/runtimes/launchers.js";
import { Checking } from "../../www/state/checking.js";
import { LastRun } from "../../www/state/last-run.js";
import { readLink, writeLink } from "../../www/state/link.js";
import { editShownCode, watchMyCode } from "../../www/state/my-actions.js";
import { jump } from "../../www/state/navigation.js";
import { linkOf, showLink } from "../../www/state/show-link.js";
import { Solutions } from "../../www/state/solutions.js";
import { EXAMPLE_1 } from "../support/cases.js";
import { runCommand } from "../support/command.js";
import { MENDED, NO_UNDO } from "../support/my-solutions.js";
import { watching } from "../support/session.js";
import { naiveAnswer } from "../support/solutions.js";

const SMALL = {
  info: [0, 1, 0, 0],
  edges: [
    [0, 1],
    [1, 2],
    [0, 3],
  ],
};

const workspace = new Workspace();
after(() => workspace.close());
let launches = 0;
LAUNCHERS.javascript = (source) => {
  launches++;
  return launchJavaScript(source, workspace);
};

/** The traces and the studies that have been used and not freed. */
const live = { traces: new Set(), studies: new Set() };
const { readInSlices } = Study.prototype;
Study.prototype.readInSlices = async function (...args) {
  const trace = await readInSlices.apply(this, args);
  live.studies.add(this);
  if (trace) live.traces.add(trace);
  return trace;
};
for (const [{ prototype }, kept] of [
  [Study, live.studies],
  [Trace, live.traces],
]) {
  const { free } = prototype;
  prototype.free = function () {
    kept.delete(this);
    free.call(this);
  };
}

async function until(condition) {
  while (!condition()) await pause(5);
}

/** Until no run is on its way. */
const settled = ({ watch }) => until(() => !watch.run.next && watch.run.program.source().text);

async function running(source, tree = SMALL) {
  const session = watching(tree);
  session.part(Solutions).take(source);
  await watchMyCode(session);
  await settled(session);
  return session;
}

const lineOf = ({ watch }) => watch.run.program.marks(watch.cursor, watch.source).current[0] + 1;
const variablesOf = ({ watch }) => {
  const { own, shared } = watch.run.program.variables(watch.cursor);
  return Object.fromEntries(
    [...shared, ...own].map(({ name, value }) => [name, valueText(value, "javascript", 99)]),
  );
};

test("at every step the pasture is the code's own flags, and the narration says what is so", async () => {
  const session = await running(MENDED);
  const { watch } = session;
  let [before, drawn] = [[], 0];
  for (let step = 0; step < watch.run.log.steps; step++) {
    watch.seek(step);
    const flock = watch.scene?.visited ?? [];
    if (watch.scene) {
      const flags = JSON.parse(variablesOf(session).seen);
      assert.deepEqual(
        flock.toSorted(),
        [...flags.keys()].filter((node) => flags[node]),
      );
      drawn++;
    }
    const { text } = watch.narration;
    const [, joined] = text.match(/node (\d+) joins/) ?? [];
    const [, left] = text.match(/Node (\d+) is out/) ?? [];
    const [, next = lineOf(session)] = text.match(/Line (\d+) is next/) ?? [];
    assert.deepEqual(
      joined ? [+joined] : [],
      flock.filter((node) => !before.includes(node)),
    );
    if (left)
      assert.deepEqual(
        [+left],
        before.filter((node) => !flock.includes(node)),
      );
    assert.equal(+next, lineOf(session));
    for (const lang of ["ko", "en"]) {
      session.settings.adopt({ lang });
      assert.doesNotMatch(watch.narration.text, /undefined|null|NaN|^$/);
    }
    assert.ok(callTree(watch.run.log, watch.now, new Map()).call);
    before = flock;
  }
  assert.ok(drawn > watch.run.log.steps / 2);
  assert.equal(watch.narration.text, "Returns 3, which is right for this tree.");
});

test("breakpoints stop on lines and nodes, and a variable lies over the tree", async () => {
  const session = await running(MENDED);
  const { watch, playback } = session;
  watch.toggleLine(9);
  playback.setSpeed(30);
  playback.play();
  playback.tick(100);
  assert.deepEqual([playback.playing, lineOf(session), variablesOf(session).child], [false, 9, "1"]);
  watch.toggleLine(9);
  watch.toggleBreakpoint(2);
  jump(session, "breakpoint", 1);
  assert.deepEqual(watch.scene.visited, [0, 3, 1, 2]);
  watch.adjust({ layer: "info" });
  assert.deepEqual(watch.scene.labels, ["0", "1", "0", "0"]);

  const { step } = watch.cursor;
  jump(session, "out", 1);
  assert.deepEqual([lineOf(session), variablesOf(session).child], [12, "2"]);
  watch.seek(step);
  watch.adjust({ reading: 0 });
  assert.deepEqual([watch.cursor.step, watch.scene.visited, lineOf(session)], [step, [], 4]);
  assert.deepEqual(
    watch.now.stack.map(({ name }) => name),
    ["solution", "go", "go", "go", "go"],
  );
});

test("each edit runs it again with one study, and all that is left behind is freed", async () => {
  for (const kept of Object.values(live)) kept.clear();
  const launchesBefore = launches;
  const session = await running(MENDED);
  const { watch, trees } = session;
  watch.toggleLine(6);
  for (const node of [3, 2, 1]) {
    // The second comes before the first has been run.
    trees.edit("add", node);
    trees.edit("add", 4);
    await settled(session);
    assert.equal(
      watch.run.ending(session.t).text,
      `Returns ${naiveAnswer(session.tree)}, which is right for this tree.`,
    );
    trees.undo();
    trees.undo();
  }
  await settled(session);
  watch.adjust({ reading: 0 });
  assert.deepEqual([...watch.lens.lines], [6]);
  assert.deepEqual([launches - launchesBefore, live.studies.size, live.traces.size], [1, 1, 1]);

  session.screen.setMode("check");
  session.part(Solutions).edit(NO_UNDO);
  session.screen.setMode("watch");
  await until(() => watch.source.text === NO_UNDO && watch.run.trace);
  watch.setStrategy("memo");
  assert.deepEqual([live.studies.size, live.traces.size], [1, 0]);
});

test("a crash and an endless loop replay up to where they stopped", async () => {
  const crash = await running("function solution(info) {\n  const first = info[0];\n  return first.x.y;\n}");
  crash.watch.seek(Infinity);
  assert.deepEqual([lineOf(crash), variablesOf(crash).first], [3, "0"]);
  assert.match(crash.watch.run.ending(crash.t).text, /^Stops with an error: TypeError/);

  const source =
    "function solution() {\n  const next = (n) => {\n    return n + 1;\n  };\n  for (let n = 0; ; ) n = next(n);\n}";
  const endless = await running(source);
  const { watch } = endless;
  watch.seek(Infinity);
  assert.match(watch.narration.text, /^The trace is cut after 1,2\d\d,\d+ steps/);
  assert.equal(watch.run.diagnosis, null);
  watch.seek(1_000_000);
  assert.ok(callTree(watch.run.log, watch.now, new Map()).children.length < 40);
  watch.setStrategy("memo");

  const broken = await running("function solution() {\n  return 1 +;\n}");
  assert.match(broken.watch.narration.text, /^The code stops at line 2 before `solution` is called: /);
});

test("a link opens the same moment, and runs nothing until the reader says so", async () => {
  const sender = await running(`// 양과 늑대 & #1\n${MENDED}`, EXAMPLE_1);
  sender.watch.seek(321);
  sender.watch.toggleLine(7);
  sender.watch.adjust({ layer: "seen" });
  const hash = writeLink(linkOf(sender));
  const launchesBefore = launches;

  const reader = watching(SMALL);
  reader.part(Solutions).take(NO_UNDO);
  showLink(reader, readLink(`${hash.toUpperCase().replaceAll("&", "&amp;")}).`));
  await settled(reader);
  const { watch } = reader;
  assert.deepEqual(watch.source, sender.watch.source);
  assert.equal(writeLink(linkOf(reader)), hash);
  reader.playback.play();
  reader.playback.tick(1);
  assert.deepEqual([launches, watch.run.trace], [launchesBefore, undefined]);

  watch.now.action.run();
  await settled(reader);
  assert.equal(writeLink(linkOf(reader)), hash);
  assert.deepEqual([watch.scene, watch.narration], [sender.watch.scene, sender.watch.narration]);

  editShownCode(reader);
  assert.equal(linkOf(reader).source, undefined);
  assert.deepEqual(
    reader.part(Solutions).all.map(({ value }) => value),
    [watch.source.text, NO_UNDO],
  );
});

test("a packed source that is cut, changed or too large is refused", async () => {
  const packed = await packSource(MENDED);
  assert.equal(await unpackSource(packed), MENDED);
  const changed = packed.slice(0, 99) + (packed[99] === "a" ? "b" : "a") + packed.slice(100);
  for (const damaged of [packed.slice(0, -2), packed.slice(0, -8), packed.slice(0, 100), changed, "a"])
    await assert.rejects(unpackSource(damaged), { code: "LINK_BAD_SOURCE" });
  const bomb = base32.stringify(deflateSync(Buffer.alloc(50e6, " ")), { pad: false });
  await assert.rejects(unpackSource(bomb), { code: "SOURCE_TOO_LARGE" });

  const session = watching();
  showLink(session, { tree: SMALL, source: packed.slice(0, 100) });
  await until(() => /damaged/.test(session.watch.narration.text));
  assert.equal(session.watch.now.action, undefined);
});

test("a verdict opens at its fault with no more running, and the mended tree is tried first", async () => {
  const session = watching();
  const solutions = session.part(Solutions);
  const checking = session.part(Checking);
  solutions.take(NO_UNDO);
  await checking.start();
  const { info, edges, expected, diagnosis } = checking.ending.result;
  const launchesBefore = launches;
  await watchMyCode(session, { tree: { info, edges }, cursor: { step: diagnosis.step } });
  await settled(session);
  const { scene, narration } = session.watch;
  assert.deepEqual([launches, narration.text], [launchesBefore, diagnosis.text]);
  assert.equal(scene.missed ?? scene.illegal, diagnosis.finding.node);

  session.screen.setMode("check");
  solutions.edit(MENDED);
  const finished = checking.start();
  await until(() => checking.retried);
  assert.deepEqual([checking.retried, checking.progress.tried ?? 0], [{ expected, got: expected }, 0]);
  checking.stop();
  await finished;
});

test("the command prints a link that opens its diagnosis", async () => {
  const { stdout } = runCommand(["check", "-"], NO_UNDO);
  const [, sentence, hash] = stdout.match(/^(.*)\nTo watch it.*\nhttp:\/\/127\.0\.0\.1:9234\/(#.*)$/m);
  const session = watching();
  showLink(session, readLink(hash));
  await settled(session);
  session.watch.now.action.run();
  await settled(session);
  assert.deepEqual([session.watch.source.text, session.watch.narration.text], [NO_UNDO, sentence]);
});

test("a link from the verdict on an endless loop opens at its diagnosis, and no other link has one", async () => {
  const source = "function solution() {\n  let n = 0;\n  while (true) {\n    n++;\n  }\n}\n";
  const runner = new Runner(launchJavaScript(source, workspace));
  await runner.start();
  const { diagnosis } = await diagnose({ ...SMALL, verdict: "slow", cause: "endless" }, runner, source);
  await runner.stop();
  const told = [];
  for (const step of [diagnosis.step, diagnosis.step + 1]) {
    const session = watching();
    showLink(session, { tree: SMALL, step, source: await packSource(source) });
    await settled(session);
    session.watch.now.action.run();
    await settled(session);
    told.push([session.watch.narration.text === diagnosis.text, session.watch.run.faults]);
    session.watch.leaveSolution();
  }
  assert.deepEqual(told, [
    [true, diagnosis.lines],
    [false, undefined],
  ]);
});

test("Compare keeps a solution's totals after a strategy is chosen, until the solution is edited", async () => {
  const session = await running(MENDED);
  const { totals } = session.watch.run.trace;
  session.watch.setStrategy("memo");
  const { tally } = session.part(LastRun);
  assert.deepEqual(
    [tally.totals, tally.ending(session.t)],
    [totals, "Returns 3, which is right for this tree."],
  );
  session.part(Solutions).edit(NO_UNDO);
  assert.equal(session.part(LastRun).tally, undefined);
});

test("a list of nodes can be laid over the tree, and a pair of counts cannot", async () => {
  const { watch } = await running(`function solution(info, edges) {
  const below = (node) => edges.filter(([parent]) => parent === node).map(([, child]) => child);
  function go(node, counts, open) {
    const [sheep, wolves] = [counts[0] + 1 - info[node], counts[1] + info[node]];
    if (wolves >= sheep) return 0;
    let best = sheep;
    const next = [...open.filter((other) => other !== node), ...below(node)];
    for (const child of next) best = Math.max(best, go(child, [sheep, wolves], next));
    return best;
  }
  return go(0, [0, 0], [0]);
}`);
  watch.seek(watch.run.log.stepOfCall(3));
  assert.ok(watch.run.trace.layer(watch.cursor.step, "counts"));
  const offered = watch.run.layers(watch.cursor);
  assert.deepEqual(
    ["info", "open", "counts"].filter((name) => offered.includes(name)),
    ["info", "open"],
  );
});

test("values are written as their language writes them, with what changed marked", () => {
  const number = (text) => ({ tag: "number", text: `${text}` });
  const list = (type, items, length = items.length) => ({ tag: "list", type, length, items });
  const marked = (...args) =>
    piecesOf(...args)
      .pieces.map(({ text, isChanged }) => (isChanged ? `<${text}>` : text))
      .join("");
  const pair = list("tuple", [{ tag: "none" }, { tag: "bool", value: true }]);
  const table = { tag: "map", type: "dict", length: 1, entries: [[{ tag: "text", text: "양" }, pair]] };
  assert.equal(marked(table, "python", 9), '{"양": (None, True)}');
  assert.equal(
    marked({ tag: "object", type: "Node", entries: [[{ tag: "text", text: "id" }, number(3)]] }, "java", 9),
    "Node {id: 3}",
  );
  const numbered = { tag: "object", type: "Node", entries: [[{ tag: "text", text: "#" }, number(2)]] };
  assert.equal(marked(numbered, "python", 9), "Node#2 {}");
  assert.equal(marked({ tag: "set", type: "set", length: 0, items: [] }, "python", 9), "set()");
  const memo = {
    tag: "sparse",
    type: "array",
    length: 4096,
    fill: number(0),
    count: 5,
    entries: [[number(7), number(1)]],
  };
  assert.equal(marked(memo, "cpp", 9), "[0] × 4096 {7: 1, … +4}");

  const numbers = (...items) => list("list", items.map(number));
  assert.equal(marked(numbers(1, 5, 3, 4), "python", 9, numbers(1, 2, 3)), "[1, <5>, 3, <4>]");
  assert.equal(marked(numbers(2, 3), "python", 9, numbers(1, 2, 3)), "<[>2, 3<]>");
  assert.equal(marked(numbers(1, 2, 3, 4), "python", 3), "[1, 2, … +2]");
});
