import "sheep-and-wolves";
import assert from "node:assert/strict";
import { test } from "node:test";
import { linkOf } from "../../www/browser/address.js";
import { currentLines } from "../../www/program/line-stepping.js";
import { LESSONS, openLesson } from "../../www/state/lessons.js";
import { readLink, writeLink } from "../../www/state/link.js";
import { Session } from "../../www/state/session.js";
import { showLink } from "../../www/state/show-link.js";
import { EXAMPLE_1 } from "../support/cases.js";

function opened(id, page) {
  const session = new Session(EXAMPLE_1);
  openLesson(session, id, page);
  return session;
}

function reopened(session) {
  const linked = new Session(EXAMPLE_1);
  showLink(linked, readLink(writeLink(linkOf(session))));
  return linked;
}

test("each page has its paragraph, shows the call that it names, and can be linked to", () => {
  for (const [id, { pages }] of Object.entries(LESSONS)) {
    for (const [page, { at, statement }] of pages.entries()) {
      const session = opened(id, page);
      assert.equal(session.t.lessons.byId[id].pages.length, pages.length);
      assert.deepEqual(session.moment.path, Array.isArray(at) ? at : [0]);
      const { lines, index } = currentLines(session);
      if (statement) assert.equal(lines[index].id, statement);
      assert.equal(reopened(session).routeShown, session.routeShown);

      session.setStrategy("edges");
      session.seek(5);
      session.setMode("compare");
      assert.deepEqual(linkOf(reopened(session)), linkOf(session));
    }
  }
});

test("the greedy lesson's counts are the search's own", () => {
  const told = [0, 1, 2, 3].map((page) => {
    const { sheep, wolves, event } = opened("greedy", page).moment;
    return `${sheep}v${wolves} ${event}`;
  });
  assert.deepEqual(told, ["4v0 enter", "5v2 enter", "5v5 prune", "4v3 enter"]);
  const { best, route } = opened("greedy", 4).answer;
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
      session.update({ lang });
      const { t, log } = session;
      assert.ok(t.lessons.byId["two-billion"].pages[page].includes(t.shell.count(log.totals[total])));
    }
  }
  assert.equal(opened("two-billion", 1).moment.kind, "repeat");
  assert.equal(opened("two-billion", 3).moment.reason, "seen");
});

test("a lesson ends when its tree goes, and an unknown one is named", () => {
  const session = opened("greedy", 1);
  session.travel("undo");
  assert.deepEqual([session.lesson, session.tree], [undefined, EXAMPLE_1]);
  showLink(session, { lesson: "constructor" });
  assert.match(session.notice.text, /no lesson called "constructor"/);
});
