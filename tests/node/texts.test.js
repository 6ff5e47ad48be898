import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { STRATEGIES } from "sheep-and-wolves";
import { namedTrees } from "../../www/core/named-trees.js";
import * as en from "../../www/texts/en/index.js";
import * as ko from "../../www/texts/ko/index.js";
import { nth } from "../../www/texts/ko/numbers.js";
import { withParticle } from "../../www/texts/ko/particles.js";
import { EXAMPLE_1 } from "../support/cases.js";
import { watching } from "../support/session.js";

const entriesOf = (table, path = "") =>
  Object.entries(table).flatMap(([key, value]) =>
    typeof value === "object" ? entriesOf(value, `${path}${key}.`) : [[path + key, value]],
  );

test("the two languages have the same keys, of the same kinds", () => {
  const shape = (table) =>
    entriesOf(table)
      .map(([key, value]) => `${key}: ${typeof value}`)
      .sort();
  assert.deepEqual(shape(ko), shape(en));
});

test("no English sentence is left in the Korean table", () => {
  const untranslated = entriesOf(ko).filter(
    ([, value]) => typeof value === "string" && /[a-z]+ [a-z]+ [a-z]+/.test(value) && !/[가-힣]/.test(value),
  );
  assert.deepEqual(untranslated, []);
});

test("a solution that is pasted for a tree is sent to the checker, in both languages", () => {
  for (const { errors, shell } of [en, ko])
    assert.ok(errors.describe({ code: "NO_TREE" }).includes(shell.modes.check));
});

test("every named tree has its line in the gallery", () => {
  assert.deepEqual(
    namedTrees()
      .map(({ id }) => id)
      .sort(),
    Object.keys(en.gallery.trees).sort(),
  );
});

test("particles agree with how a number is read", () => {
  const all = (particle, numbers) => numbers.map((number) => withParticle(number, particle)).join(" ");
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  assert.equal(all("을/를", digits), "0을 1을 2를 3을 4를 5를 6을 7을 8을 9를");
  assert.equal(all("으로/로", digits), "0으로 1로 2로 3으로 4로 5로 6으로 7로 8로 9로");
  assert.equal(all("이/가", [10, 12, 100, 1e12]), "10이 12가 100이 1,000,000,000,000가");
});

test("Korean ordinals are words up to ten, and no text makes its own", () => {
  assert.equal([1, 2, 3, 10, 11, 1234].map(nth).join(), "첫 번째,두 번째,세 번째,열 번째,11번째,1,234번째");
  const folder = new URL("../../www/texts/ko/", import.meta.url);
  for (const file of readdirSync(folder).filter((name) => name !== "numbers.js")) {
    assert.doesNotMatch(readFileSync(new URL(file, folder), "utf8"), /(\}|\b\d) ?번째/, file);
  }
});

test("every step of every strategy is narrated in one sentence", () => {
  for (const lang of ["en", "ko"]) {
    for (const strategy of STRATEGIES) {
      const session = watching(EXAMPLE_1, strategy);
      session.settings.adopt({ lang });
      for (let step = 0; step < session.watch.run.log.steps; step++) {
        session.watch.seek(step);
        assert.match(session.watch.narration.text, /^[^.]+\.$/);
        assert.doesNotMatch(session.watch.narration.text, /undefined|null|NaN/);
      }
    }
  }
});

test("an answer without a proof is told as its two bounds", () => {
  for (const { pasture, narration, play } of [en, ko]) {
    for (const say of [
      pasture.answer,
      narration.routeEnd,
      play.hinted.bind(null, 1),
      play.score.bind(null, 1),
    ]) {
      assert.match(say({ best: 89, proven: false, upperBound: 116 }), /89.*116/);
      assert.doesNotMatch(say({ best: 89, proven: true, upperBound: 89 }), /89.*89/);
    }
  }
});
