import "sheep-and-wolves";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { RECIPES, sourcesOf } from "../../scripts/lessons/sources.js";
import "../../www/core/trace-node.js";
import { solve } from "../../www/core/solve.js";
import { probeTrees } from "../../www/core/trace.js";
import { replay } from "../../www/lessons/recordings.js";
import { FAULTS, LESSONS, pageAbout } from "../../www/state/lessons.js";
import { tour } from "../../www/texts/en/tour.js";

function runOf(fault, version, language) {
  const file = new URL(`../../www/lessons/recorded/${fault}.${version}.${language}.bin`, import.meta.url);
  const recording = JSON.parse(inflateSync(readFileSync(file)));
  const stale = "run scripts/lessons/record.js";
  assert.equal(recording.text, sourcesOf(RECIPES[fault][language])[version], stale);
  assert.equal(recording.traces.length, 1 + probeTrees().length, stale);
  return replay(FAULTS[fault].tree, recording, { language });
}

const returned = ({ trace, log }) =>
  Number(trace.at(log.steps - 1).value.value ?? trace.at(log.steps - 1).value.text);

for (const [fault, { tree }] of Object.entries(FAULTS)) {
  for (const language of ["python", "java"]) {
    test(`${fault} in ${language} goes wrong as its page says, its diagnosis leads there, and its fix is right`, () => {
      const [broken, fixed] = ["broken", "fixed"].map((version) => runOf(fault, version, language));
      const { best } = solve(tree);
      assert.deepEqual([returned(fixed), fixed.diagnosis, fixed.log.rises.at(-1).best], [best, null, best]);
      const place = broken.diagnosis && pageAbout(broken.diagnosis.finding);
      assert.ok(place, JSON.stringify(broken.diagnosis));
      assert.equal(LESSONS[place.id].pages[place.page].fault, fault, JSON.stringify(broken.diagnosis));
      assert.ok(
        tour.byId[place.id].pages[place.page].endsWith(
          `returns ${returned(broken)}, and the answer is ${best}.`,
        ),
      );
      broken.free();
      fixed.free();
    });
  }
}
