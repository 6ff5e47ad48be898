import assert from "node:assert/strict";
import { test } from "node:test";
import { record, STRATEGIES } from "sheep-and-wolves";
import { randomTree } from "../../www/core/generate.js";
import { LESSONS } from "../../www/state/lessons.js";
import { readLink, writeLink } from "../../www/state/link.js";
import { anyQuestion } from "../../www/state/questions.js";
import { linkOf, showLink } from "../../www/state/show-link.js";
import { tour as en } from "../../www/texts/en/tour.js";
import { tour as ko } from "../../www/texts/ko/tour.js";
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
    for (const [page, { at, statement, fault }] of pages.entries()) {
      for (const words of [en, ko]) assert.equal(words.byId[id].pages.length, pages.length);
      if (fault) continue;
      const session = opened(id, page);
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
      assert.ok({ en, ko }[lang].byId["two-billion"].pages[page].includes(t.shell.count(log.totals[total])));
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

test("a question's answer is what the next step shows, and every choice is explained", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const kinds = new Set();
  for (let turn = 0; turn < 300; turn++) {
    const log = record(
      randomTree({ nodes: 2 + (turn % 16), wolfPercent: 40, seed: turn }),
      STRATEGIES[Math.floor(turn / 3) % 6],
    );
    const question = anyQuestion(log, turn, random);
    const { event, node, path } = log.at(question.step + 1);
    const shown = {
      next: event === "enter" && node,
      pruned: event === "prune",
      after: event === "leave" && path.slice(0, -1),
    };
    assert.deepEqual(question.choices[question.answer], shown[question.kind]);
    assert.equal(new Set(question.choices.map(String)).size, question.choices.length);
    for (const choice of question.choices) {
      for (const words of [en, ko])
        assert.doesNotMatch(words.because[question.kind](question, choice), /undefined|null|NaN/);
    }
    kinds.add(question.kind);
    log.free();
  }
  assert.equal(kinds.size, 3);
});

test("the quiz keeps score, and says when there is nothing to ask", () => {
  const { tour } = watching(EXAMPLE_1);
  tour.askAnother();
  tour.answer(tour.question.answer);
  tour.turn(1);
  tour.answer(tour.question.answer === 0 ? 1 : 0);
  assert.deepEqual(tour.quiz, { asked: 2, right: 1 });
  const lone = watching({ info: [0], edges: [] });
  lone.tour.askAnother();
  assert.deepEqual([lone.tour.quiz, lone.screen.notice.text], [undefined, lone.t.lessons.nothingToAsk]);
});
