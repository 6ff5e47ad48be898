// Every panel, and every link, tells of the same moment.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { STRATEGIES } from "sheep-and-wolves";
import { countFlock } from "../../www/core/tree.js";
import { callTree } from "../../www/run/call-tree.js";
import { StrategyRun } from "../../www/run/strategy-run.js";
import { readLink, writeLink } from "../../www/state/link.js";
import { jump, stepLine } from "../../www/state/navigation.js";
import { readPasted } from "../../www/state/paste.js";
import { linkOf, showLink } from "../../www/state/show-link.js";
import { EXAMPLE_1 } from "../support/cases.js";
import { pathOf, watching } from "../support/session.js";

function variablesOf({ watch }) {
  const { own, shared } = watch.run.program.variables(watch.cursor);
  return Object.fromEntries([...own, ...shared].map(({ name, value }) => [name, value]));
}

const currentCalls = ({ call, time, children }) => [
  ...(time === "current" ? [call.node] : []),
  ...children.flatMap(currentCalls),
];

for (const strategy of STRATEGIES) {
  test(`${strategy}: at each line the pasture, narration and search tree agree with the code`, () => {
    const session = watching(EXAMPLE_1, strategy);
    const { watch } = session;
    let calls = 0;
    let open = 0;
    for (let lines = 0; lines < 2500; lines++) {
      stepLine(session, 1);
      const where = JSON.stringify(watch.cursor);
      const path = watch.run.program.frames(watch.cursor).flatMap(({ node }) => node ?? []);
      if (path.length > open) calls++;
      open = path.length;
      assert.equal(watch.now.calls, calls, where);
      assert.deepEqual(currentCalls(callTree(watch.run.log, watch.now, new Map())), path.slice(-1), where);
      if (path.length === 0) continue;

      const v = variablesOf(session);
      const flock = { sheep: v.sheep ?? v.nsheep, wolves: v.wolf ?? v.nwolf };
      assert.deepEqual(countFlock(EXAMPLE_1, watch.scene.visited), flock, where);
      assert.deepEqual(
        [watch.scene.current, watch.scene.best],
        [path.at(-1), v.best ?? v.maxSheep ?? v.max_sheep],
        where,
      );
      const [, sheep, wolves] = /(\d+) sheep and (\d+) wol/.exec(watch.narration.text) ?? [
        0,
        flock.sheep,
        flock.wolves,
      ];
      assert.deepEqual({ sheep: Number(sheep), wolves: Number(wolves) }, flock, where);
    }
  });
}

test("the lesson on undoing pictures the undo", () => {
  const session = watching();
  showLink(session, readLink("#lesson=copy-or-undo&page=5"));
  const { visited, current, leaving } = session.watch.scene;
  assert.deepEqual([visited, current, leaving, variablesOf(session).visited[1]], [[0], 0, 1, false]);
  assert.match(session.watch.narration.text, /takes node 1 out of the flock/);
});

test("rest is visible on the line that uses it, while the call runs too", () => {
  const session = watching();
  session.tour.open("copy-or-undo", 0);
  assert.deepEqual(variablesOf(session).rest, [2]);
  session.watch.seek({ step: 2, frame: 1 });
  assert.deepEqual(variablesOf(session).rest, [2]);
});

test("moves that were skipped are not said to have been tried", () => {
  const { watch } = watching(EXAMPLE_1, "sheep-first");
  watch.seek(52);
  assert.match(watch.narration.text, /4 other moves can be skipped/);
});

test("stepping out lands in the caller, in either direction", () => {
  const session = watching();
  for (const direction of [1, -1]) {
    session.watch.seek(5);
    assert.deepEqual(pathOf(session), [0, 1, 8, 2]);
    jump(session, "out", direction);
    assert.deepEqual(
      [pathOf(session), session.watch.scene.current, variablesOf(session).current_loc],
      [[0, 1, 8], 8, 8],
    );
    jump(session, "out", direction);
    assert.deepEqual(pathOf(session), [0, 1]);
  }
});

test("from a line, a step or a jump does not pass over the event that is still to come", () => {
  const session = watching(EXAMPLE_1, "visited");
  const { watch, playback } = session;
  jump(session, "prune", 1);
  const { step } = watch.cursor;
  watch.seek({ step: step - 1, line: 0 });
  playback.stepBy(1);
  assert.deepEqual([watch.cursor.step, watch.cursor.line], [step - 1, undefined]);
  watch.seek({ step: 2, line: 0 });
  jump(session, "over", 1);
  assert.deepEqual([pathOf(session), watch.now.tone], [[0, 1], "leave"]);
});

test("First, Last and Play move along the best route, and Present keeps it", () => {
  const { watch, playback, screen, trees } = watching();
  const { route } = trees.answer;
  playback.playRoute();
  playback.goTo(playback.range.to);
  screen.present(true);
  assert.deepEqual(watch.scene.visited, route);
  playback.toggle();
  playback.tick(1);
  assert.deepEqual(watch.scene.visited, route.slice(0, 2));
  playback.goTo(playback.range.from);
  assert.deepEqual(watch.tool, { kind: "route", shown: 1 });
});

test("playing or stepping ends editing, so the pasture moves", () => {
  for (const move of [(playback) => playback.play(), (playback) => playback.stepBy(1)]) {
    const { watch, playback } = watching();
    watch.useTool("edit");
    assert.equal(watch.scene, undefined);
    move(playback);
    assert.deepEqual(watch.scene.visited, [0]);
  }
});

test("a lesson's text shows only over what it describes", () => {
  const { tour, screen, watch } = watching();
  for (const leave of [
    () => screen.setMode("play"),
    () => screen.setMode("compare"),
    () => watch.setStrategy("memo"),
  ]) {
    tour.open("greedy", 1);
    assert.equal(tour.isOnShow, true);
    leave();
    assert.deepEqual([tour.isOnShow, tour.place], [false, { id: "greedy", page: 1 }]);
  }
});

test("the introduction gives way to a quiz", () => {
  const { tour, screen } = watching();
  screen.offerWelcome();
  assert.equal(screen.welcomes, true);
  tour.askAnother();
  assert.equal(screen.welcomes, false);
});

test("a question gives way to the best route and to editing", () => {
  const { tour, watch, playback } = watching();
  for (const leave of [() => playback.playRoute(), () => watch.useTool("edit")]) {
    tour.open("go-back", 1, { asks: true });
    leave();
    assert.deepEqual([tour.isOnShow, tour.isTelling], [false, false]);
    watch.useTool("search");
    assert.deepEqual([tour.isOnShow, tour.isTelling], [true, true]);
  }
});

test("breakpoints follow their nodes through edits and undo, and go with the tree", () => {
  const { watch, trees } = watching();
  watch.setBreakpoints([1, 2, 8]);
  trees.edit("switch", 4);
  assert.deepEqual([...watch.breakpoints], [1, 2, 8]);
  trees.edit("delete", 2);
  assert.deepEqual([...watch.breakpoints], [1, 7]);
  trees.undo();
  assert.deepEqual([...watch.breakpoints], [1, 8]);
  trees.show({ info: [0, 0], edges: [[0, 1]] });
  assert.equal(watch.breakpoints.size, 0);
});

test("a run that takes time takes its stand-in's place, unless the tree has moved on", async () => {
  const { watch, trees } = watching();
  const made = [];
  watch.follow(
    (tree) => {
      made.push(new StrategyRun(tree, "memo"));
      return Object.assign(new StrategyRun(tree, "edges"), { next: Promise.resolve(made.at(-1)) });
    },
    { step: 3 },
  );
  await null;
  assert.deepEqual([watch.run, watch.cursor.step], [made[0], 3]);
  trees.edit("switch", 4);
  trees.edit("switch", 5);
  await null;
  assert.equal(watch.run, made[2]);
  assert.throws(() => made[1].log.at(0), { code: "LOG_FREED" });
});

describe("a link opens what the sender saw", () => {
  const seen = ({ watch, screen, games, settings }) => [
    [
      screen.mode,
      watch.cursor.step,
      watch.cursor.line,
      watch.cursor.frame,
      watch.scene,
      watch.narration,
      watch.breakpoints,
    ],
    [settings.code ?? watch.run.program.language, games.current.route, games.current.shepherd],
  ];
  for (const [name, act] of Object.entries({
    "the strategy's own language": ({ watch }) => watch.setStrategy("visited"),
    "a line and a frame": ({ watch }) => watch.seek({ step: 5, line: 2, frame: 1 }),
    "the best route": ({ watch }) => watch.showRoute(4),
    breakpoints: ({ watch }) => watch.setBreakpoints([3, 9]),
    "a game": ({ screen, games }) => {
      screen.setMode("play");
      for (const node of [1, 8, 7, 0]) games.act((game) => game.pick(node));
    },
    "a lesson that has left its route": ({ tour, watch }) => {
      tour.open("go-back", 4);
      watch.useTool("search");
    },
    "a lesson that has left its line": ({ tour, watch }) => {
      tour.open("copy-or-undo", 0);
      watch.seek(watch.cursor.step);
    },
  })) {
    test(name, () => {
      const [sender, reader] = [watching(), watching()];
      act(sender);
      reader.settings.choose({ code: "cpp" });
      showLink(reader, readLink(writeLink(linkOf(sender))));
      assert.deepEqual(seen(reader), seen(sender));
    });
  }

  test("numbers that the tree has no place for do no harm", () => {
    const session = watching();
    showLink(session, readLink("#step=4&line=999&frame=99&route=999&breakpoints=1,999&moves=1,999,5"));
    assert.deepEqual([session.games.current.route, [...session.watch.breakpoints]], [[0, 1], [1]]);
    assert.deepEqual(session.watch.scene.visited, session.trees.answer.route);
  });
});

test("a pasted link is found among words, without its scheme, and to a lesson", () => {
  const hash = "#info=001&edges=0-1,0-2&step=3";
  for (const text of [
    `look at https://example.org/sheep/${hash} and tell me`,
    `이거 봐 example.org/sheep/${hash}를 열어`,
    `[here](http://example.org/${hash}).`,
    `<a href="http://example.org/${hash.replaceAll("&", "&amp;")}">here</a>`,
    hash,
  ]) {
    assert.deepEqual(readPasted(text).link, readLink(hash), text);
  }
  for (const text of ["#lesson=greedy", "see example.org/#lesson=greedy."])
    assert.equal(readPasted(text).link.lesson, "greedy");
  const code = readPasted(`#info=[0,0]\n# https://example.org/${hash}\nsolution([0,1], [[0,1]])`);
  assert.deepEqual([code.link, code.trees.map(({ info }) => info.join(""))], [undefined, ["01", "001"]]);
});
