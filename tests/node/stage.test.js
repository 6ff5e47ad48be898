import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSONS } from "../../www/state/lessons.js";
import { Stage } from "../../www/state/stage.js";
import { Browser, watching } from "../support/session.js";

test("a lesson adds the panels that it talks about, and leaves the lasting choice alone", () => {
  const browser = new Browser();
  const session = browser.tab();
  const stage = session.part(Stage);
  stage.toggle("search");
  stage.askFor(["code", "stack"]);
  assert.deepEqual(stage.panels, ["tree", "search", "code", "stack"]);
  stage.toggle("code");
  assert.deepEqual(stage.panels, ["tree", "search", "stack"]);
  assert.deepEqual(browser.tab().part(Stage).panels, ["tree", "search"]);

  session.tour.open("copy-or-undo", 1);
  assert.ok(stage.panels.includes("stack"));
  session.tour.close();
  assert.deepEqual(stage.panels, ["tree", "search"]);
});

test("the stage is never empty, whatever was stored", () => {
  for (const kept of [[], ["other"], "code", 7]) {
    const session = new Browser().tab();
    session.store.save("panels", kept);
    const stage = session.part(Stage);
    assert.deepEqual(stage.panels, ["tree"]);
    stage.toggle("code");
    assert.deepEqual(stage.panels, ["tree", "code"]);
  }
});

test("a clicker goes back from the tour's end, until the run is moved", () => {
  const { tour, watch } = watching();
  const [id, { pages }] = Object.entries(LESSONS).at(-1);
  const last = { id, page: pages.length - 1 };
  tour.open(id, last.page);
  tour.turn(1);
  tour.turn(1);
  assert.deepEqual([tour.place, tour.takesClicks], [undefined, true]);
  tour.turn(-1);
  assert.deepEqual(tour.place, last);
  tour.turn(1);
  watch.seek(0);
  assert.equal(tour.takesClicks, false);
});
