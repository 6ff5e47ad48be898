import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "sheep-and-wolves";
import { puzzle } from "../../www/core/generate.js";
import { EXAMPLE_1 } from "../support/cases.js";
import { BRED_TREES, comb } from "../support/comb.js";
import { watching } from "../support/session.js";

/** Its fields are those of where the game stands now, and its methods are the game's moves. */
function play(tree, ...nodes) {
  const { games } = watching(tree, "sheep-first");
  const moves = ["pick", "hint", "rewind", "undo"];
  const move = (name) => (value) => games.act((game) => game[name](value));
  for (const node of nodes) move("pick")(node);
  return new Proxy({}, { get: (_, name) => (moves.includes(name) ? move(name) : games.current[name]) });
}

function followHints(game) {
  while (!game.isOver) {
    game.hint();
    game.pick(game.last.node);
  }
  return game;
}

/** The most sheep after `route`, by trying every order of moves. */
function naiveBest({ info, edges }, route, seen = new Set()) {
  const sheep = route.filter((node) => info[node] === 0).length;
  const mask = route.reduce((mask, node) => mask | (1 << node), 0);
  if (2 * sheep <= route.length || seen.has(mask)) return 0;
  seen.add(mask);
  const moves = edges.filter(([parent, child]) => route.includes(parent) && !route.includes(child));
  return Math.max(sheep, ...moves.map(([, child]) => naiveBest({ info, edges }, [...route, child], seen)));
}

test("a wolf too many loses the flock, until it is undone", () => {
  const game = play(EXAMPLE_1, 8, 1);
  assert.deepEqual([game.route, game.isLost, game.isOver, game.enterable], [[0, 8], true, true, []]);
  assert.deepEqual(game.slip, { move: 1, node: 8, better: 1, isFirst: true });
  game.undo();
  assert.deepEqual([game.route, game.isOver, game.enterable], [[0], false, [1, 8]]);
  game.undo();
  assert.deepEqual(game.route, [0]);
});

test("the shepherd walks back over visited nodes, and cannot skip one", () => {
  const game = play(EXAMPLE_1, 1, 8);
  assert.deepEqual(game.last, { type: "enter", node: 8, from: 1, wentBack: true });
  game.pick(5);
  assert.deepEqual(game.last, { type: "blocked", node: 5, via: 4 });
  game.pick(0);
  assert.deepEqual([game.last.type, game.shepherd, game.route], ["walk", 0, [0, 1, 8]]);
});

test("following the hints gathers the answer", () => {
  for (const tree of [EXAMPLE_1, puzzle(1), puzzle(2), comb(16), BRED_TREES[0].tree]) {
    const game = followHints(play(tree));
    assert.deepEqual([game.sheep, game.slip], [solve(tree).best, undefined]);
  }
});

test("in random games, the end and the slip are where a naive search puts them", () => {
  let random = 1;
  let slips = 0;
  for (let seed = 0; seed < 200; seed++) {
    const tree = puzzle(seed);
    const game = play(tree);
    while (!game.isOver) {
      assert.ok(naiveBest(tree, game.route) > game.sheep);
      random = (random * 48271) % 2147483647;
      game.pick(game.enterable[random % game.enterable.length]);
    }
    const bests = game.route.map((_, move) => naiveBest(tree, game.route.slice(0, move + 1)));
    assert.equal(bests.at(-1), game.isLost ? 0 : game.sheep);
    const move = bests.findIndex((best) => best < bests[0]);
    assert.equal(game.slip?.move ?? -1, move);
    if (!game.slip) continue;
    slips++;
    assert.equal(naiveBest(tree, [...game.route.slice(0, move), game.slip.better]), bests[0]);
    game.rewind(move - 1);
    assert.equal(followHints(game).sheep, bests[0]);
  }
  assert.ok(slips > 100);
});
