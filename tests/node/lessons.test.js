import "sheep-and-wolves";
import assert from "node:assert/strict";
import { test } from "node:test";
import { LESSONS } from "../../www/state/lessons.js";
import { readLink, writeLink } from "../../www/state/link.js";
import { linkOf, showLink } from "../../www/state/show-link.js";
import { EXAMPLE_1 } from "../support/cases.js";
import { watching } from "../support/session.js";

function opened(id, page) {
  const session = watching(EXAMPLE_1);
  session.tour.open(id, page);
  return session;
}

const momentOf = ({ watch }) => watch.run.log.at(watch.cursor.step);

function reopened(session) {
  const linked = watching(EXAMPLE_1);
  showLink(linked, readLink(writeLink(linkOf(session))));
  return linked;
}

test("each page has its paragraph, shows the call that it names, and can be linked to", () => {
  for (const [id, { pages }] of Object.entries(LESSONS)) {
    for (const [page, { at, statement }] of pages.entries()) {
      const session = opened(id, page);
      assert.equal(session.t.lessons.byId[id].pages.length, pages.length);
      assert.deepEqual(momentOf(session).path, Array.isArray(at) ? at : [0]);
      if (statement) assert.equal(session.watch.run.program.lineAt(session.watch.cursor).id, statement);
      assert.deepEqual(reopened(session).watch.tool, session.watch.tool);

      session.watch.setStrategy("edges");
      session.watch.seek(5);
      session.screen.setMode("compare");
      assert.deepEqual(linkOf(reopened(session)), linkOf(session));
    }
  }
});

test("the greedy lesson's counts are the search's own", () => {
  const told = [0, 1, 2, 3].map((page) => {
    const { sheep, wolves, event } = momentOf(opened("greedy", page));
    return `${sheep}v${wolves} ${event}`;
  });
  assert.deepEqual(told, ["4v0 enter", "5v2 enter", "5v5 prune", "4v3 enter"]);
  const { best, route } = opened("greedy", 4).trees.answer;
  assert.equal(best, 7);
  assert.ok(route.indexOf(6) > Math.max(route.indexOf(10), route.indexOf(11)));
});

test("the two-billion lesson's figures are the search's own, in both languages", () => {
  for (const lang of ["en", "ko"]) {
    for (const [page, total] of [
      [2, "calls"],
      [2, "sets"],
      [4, "calls"],
    ]) {
      const session = opened("two-billion", page);
      session.settings.adopt({ lang });
      const { t } = session;
      const { log } = session.watch.run;
      assert.ok(t.lessons.byId["two-billion"].pages[page].includes(t.shell.count(log.totals[total])));
    }
  }
  assert.equal(momentOf(opened("two-billion", 1)).kind, "repeat");
  assert.equal(momentOf(opened("two-billion", 3)).reason, "seen");
});

test("a lesson ends when its tree goes, and an unknown one is named", () => {
  const session = opened("greedy", 1);
  session.trees.undo();
  assert.deepEqual([session.tour.place, session.tree], [undefined, EXAMPLE_1]);
  showLink(session, { lesson: "constructor" });
  assert.match(session.screen.notice.text, /no lesson called "constructor"/);
});
