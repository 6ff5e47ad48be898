import "sheep-and-wolves";
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { randomTree } from "../../www/core/generate.js";
import { walkBetween } from "../../www/core/tree.js";
import { callTree } from "../../www/run/call-tree.js";
import { seekToNode, seekToTyped } from "../../www/state/navigation.js";
import { WHOLE_SEARCH } from "../../www/state/playback.js";
import { TimelineWindow } from "../../www/state/timeline-window.js";
import { EXAMPLE_1, WORST_TREE } from "../support/cases.js";
import { pathOf, watching } from "../support/session.js";

const written = ({ tree }) => `${tree.info.join("")} ${tree.edges.map((edge) => edge.join("-"))}`;
const small = () =>
  watching({ info: [0, 1, 0, 0], edges: [0, 0, 1].map((parent, index) => [parent, index + 1]) });

describe("edits", () => {
  for (const [action, expected] of [
    [["switch", 2], "0110 0-1,0-2,1-3"],
    [["add", 2], "01000 0-1,0-2,1-3,2-4"],
    [["swap", 0], "0100 0-2,0-1,1-3"],
    [["move", 3, 2], "0100 0-1,0-2,2-3"],
    [["delete", 1], "00 0-1"],
  ]) {
    test(`${action} is applied, undone and redone`, () => {
      const session = small();
      const firstLog = session.watch.run.log;
      session.trees.edit(...action);
      assert.equal(written(session), expected);
      assert.throws(() => firstLog.at(0), { code: "LOG_FREED" });
      session.trees.undo();
      assert.equal(written(session), written(small()));
      session.trees.redo();
      assert.equal(written(session), expected);
    });
  }

  for (const [action, reason] of [
    [["switch", 0], /must stay a sheep/],
    [["add", 0], /already has two children/],
    [["move", 3, 0], /already has two children/],
    [["move", 1, 3], /own subtree/],
    [["swap", 1], /two children can swap/],
    [["delete", 0], /is the root/],
  ]) {
    test(`${action} is refused with the reason`, () => {
      const session = small();
      session.trees.edit(...action);
      assert.match(session.screen.notice.text, reason);
      assert.equal(written(session), written(small()));
      assert.equal(session.trees.past.length, 0);
    });
  }

  test("the 257th node is refused", () => {
    const session = watching(randomTree({ nodes: 256, wolfPercent: 50, seed: 1 }));
    session.trees.edit("add", 255);
    assert.match(session.screen.notice.text, /at most 256/);
  });
});

describe("playback", () => {
  function play(session, seconds) {
    for (let frame = 0; frame < seconds * 64; frame++) session.playback.tick(1 / 64);
  }

  test("the slowest speed takes two seconds a step", () => {
    const session = watching(EXAMPLE_1);
    session.playback.setSpeed(session.playback.speeds[0]);
    session.playback.play();
    play(session, 7);
    assert.equal(session.watch.cursor.step, 3);
  });

  test("the top speed takes ten seconds for billions of steps, then stops", () => {
    const session = watching(WORST_TREE);
    session.playback.setSpeed(WHOLE_SEARCH);
    session.playback.play();
    play(session, 9.5);
    assert.equal(session.playback.playing, true);
    play(session, 0.75);
    assert.deepEqual(
      [session.watch.cursor.step, session.playback.playing],
      [session.watch.run.log.steps - 1, false],
    );
  });

  test("even the top speed stops at a breakpoint", () => {
    const session = watching(WORST_TREE);
    session.watch.setBreakpoints([9]);
    session.playback.setSpeed(WHOLE_SEARCH);
    session.playback.play();
    play(session, 1);
    assert.deepEqual(
      [session.watch.now.calls, pathOf(session).at(-1), session.playback.playing],
      [10, 9, false],
    );
  });

  test("a loop shows each of its steps, over and over", () => {
    const session = watching(EXAMPLE_1);
    session.playback.setLoop({ from: 4, to: 6 });
    session.watch.seek(4);
    session.playback.play();
    const steps = Array.from({ length: 7 }, () => {
      play(session, 1);
      return session.watch.cursor.step;
    });
    assert.deepEqual(steps, [5, 6, 4, 5, 6, 4, 5]);
  });
});

describe("moving about", () => {
  test("a pruned move is a dead end, and its sibling is one pick away", () => {
    const session = watching(EXAMPLE_1);
    seekToNode(session, 8);
    assert.deepEqual([session.watch.now.calls, session.watch.now.tone], [334, "prune"]);
    seekToNode(session, 1);
    seekToNode(session, 8);
    assert.deepEqual(pathOf(session), [0, 1, 8]);
    seekToNode(session, 5);
    assert.match(session.screen.notice.text, /Node 5 cannot be entered yet/);
  });

  test("another strategy goes on from the same moves, as far as it makes them", () => {
    const session = watching(EXAMPLE_1);
    for (const node of [1, 8, 9]) seekToNode(session, node);
    assert.match(session.screen.notice.text, /in call 148, so 144 calls went by/);
    session.watch.setStrategy("edges");
    assert.deepEqual(pathOf(session), [0, 1, 8, 9]);
    session.watch.setStrategy("sheep-first");
    assert.deepEqual(pathOf(session), [0, 1, 8]);
  });

  test("a move that the strategy skips is explained", () => {
    const session = watching(EXAMPLE_1, "sheep-first");
    seekToNode(session, 8);
    assert.match(session.screen.notice.text, /takes a sheep first/);
  });

  test("numbers are read as people type them", () => {
    const session = watching(WORST_TREE);
    for (const typed of ["1234567", " 1,234,567 ", "1 234 567", "１２３４５６７"]) {
      session.watch.seek(0);
      seekToTyped(session, "step", typed);
      assert.equal(session.watch.cursor.step, 1_234_567);
    }
    for (const typed of ["", "-1", "1.5", "1e3", "9999999999"]) {
      session.screen.showNotice(undefined);
      seekToTyped(session, "step", typed);
      assert.deepEqual(
        [session.watch.cursor.step, session.screen.notice.text],
        [1_234_567, "Type a whole number from 0 to 4,481,585,242."],
      );
    }
  });

  test("the shepherd walks by the common ancestor", () => {
    assert.deepEqual(walkBetween(EXAMPLE_1, 3, 7), [3, 4, 1, 0, 8, 7]);
    assert.deepEqual(walkBetween(EXAMPLE_1, 5, 4), [5, 6, 4]);
  });

  test("the timeline zooms from 2^53 steps down to the anchor alone", () => {
    const steps = Number.MAX_SAFE_INTEGER;
    for (const anchor of [0, 7_654_321_987_654_321, steps - 1]) {
      const view = new TimelineWindow({
        watch: { run: { log: { steps } }, cursor: { step: anchor } },
        changed() {},
      });
      for (let zooms = 0; zooms < 30; zooms++) view.zoom(4);
      assert.deepEqual([view.window, view.stepAt(1)], [{ from: anchor, span: 1 }, anchor]);
      view.zoom(0);
      assert.deepEqual(view.window, { from: 0, span: steps });
    }
  });

  test("the search tree stays small at the bottom of a 256-node search", () => {
    const { run } = watching(randomTree({ nodes: 256, wolfPercent: 5, seed: 3 })).watch;
    const flat = (branch) => [branch, ...branch.children.flatMap(flat)];
    const branches = flat(callTree(run.log, run.at({ step: Math.floor(run.log.steps / 2) }), new Map()));
    assert.ok(branches[0].hidden > 200);
    assert.ok(branches.length < 400);
    assert.equal(branches.filter(({ time }) => time === "current").length, 1);
  });
});
