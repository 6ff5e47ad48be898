import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "sheep-and-wolves";
import { SOURCE_FORMATS } from "../../www/export/source.js";
import { errors as english } from "../../www/texts/en/errors.js";
import { errors as korean } from "../../www/texts/ko/errors.js";
import { cases, EXAMPLE_1 } from "../support/cases.js";

function errorOf(text) {
  try {
    parse(text);
  } catch (error) {
    return error;
  }
  assert.fail(`no error for ${text}`);
}

test("every reference paste gives its trees, or an error", () => {
  for (const { name, text, trees } of cases("pastes")) {
    if (trees) assert.deepEqual(parse(text), trees, name);
    else assert.deepEqual(errorOf(text).trees, [], name);
  }
});

test("an error has its details and place, and carries the good trees and every problem", () => {
  const text = "𝒜 [0,0], [[0,1]]\n[0,0,0], [[0,1],[0,7]]\n[0,0], [[0,1.5]]";
  const error = errorOf(text);
  assert.ok(error instanceof Error);
  assert.deepEqual([error.code, error.node, error.line, error.column], ["NO_SUCH_NODE", 7, 2, 17]);
  assert.deepEqual(error.trees, [{ info: [0, 0], edges: [[0, 1]] }]);
  assert.deepEqual(
    error.problems.map(({ start, end }) => text.slice(start, end)),
    ["[0,7]", "1.5"],
  );
});

test("a bad argument is refused, and the module stays usable", () => {
  for (const argument of [undefined, null, 5, ["[0], []"]])
    assert.equal(errorOf(argument).code, "NOT_A_STRING");
  assert.equal(errorOf("양".repeat(400_000)).code, "TEXT_TOO_LARGE");
  assert.equal(errorOf(" ".repeat(50_000_000)).code, "TEXT_TOO_LARGE");
  assert.deepEqual(parse("\ud800\n[0], []"), [{ info: [0], edges: [] }]);
});

test("both languages word each error from its details", () => {
  const texts = [
    ...cases("pastes").flatMap(({ text, error }) => (error ? [text] : [])),
    ...["-1", "0.5", "12345678901", "x", "1,2"].map((item) => `[0,0], [[0,${item}]]`),
    ...["hello", "\0", "(".repeat(300), "edges = [[0,1]]", "[0,0,0], [[0,1],[0,1]]"],
    ...["info = [0,0]\ninfo = [0,1]\nedges = [[0,1]]", `[${Array(300).fill(0)}]`],
  ];
  const codes = new Set();
  for (const error of texts.map(errorOf)) {
    codes.add(error.code);
    for (const { describe } of [english, korean]) assert.doesNotMatch(describe(error), /undefined|NaN/);
    assert.match(korean.describe(error), /[가-힣]/);
    assert.ok(!korean.describe(error).includes(error.message), error.code);
  }
  assert.equal(codes.size, 23);
});

test("each copied form reads back as the same tree", () => {
  const smallest = [
    { info: [0], edges: [] },
    { info: [0, 0], edges: [[0, 1]] },
  ];
  for (const { info, edges } of [...smallest, ...cases("answers"), ...cases("large")]) {
    for (const write of Object.values(SOURCE_FORMATS)) {
      assert.deepEqual(parse(write({ info, edges })), [{ info, edges }]);
    }
  }
});

test("a whole solution holds no tree, and does not hide one written above or below it", () => {
  const folder = new URL("../../www/listings/", import.meta.url);
  const call = `solution(${JSON.stringify(EXAMPLE_1.info)}, ${JSON.stringify(EXAMPLE_1.edges)})`;
  for (const name of readdirSync(folder)) {
    const listing = readFileSync(new URL(name, folder), "utf8");
    assert.equal(errorOf(listing).code, "NO_TREE", name);
    assert.deepEqual(parse(`${call}\n${listing}\n${call}`), [EXAMPLE_1, EXAMPLE_1], name);
  }
});
