import { LESSONS, openLesson } from "./lessons.js";

/**
 * Puts on screen what a link describes. The user's own trees and choices stay as they are.
 * @param {import("./session.js").Session} session
 * @param {import("./link.js").Link} link
 */
export function showLink(session, link) {
  const { code = session.code, lang = session.lang, lesson, page = 1, mode = "watch" } = link;
  session.chooseTool("seek");
  session.update({ code, lang, lesson: undefined, dialog: undefined, notice: undefined });

  if (lesson !== undefined && Object.hasOwn(LESSONS, lesson)) {
    openLesson(session, lesson, Math.min(page, LESSONS[lesson].pages.length) - 1);
    if (link.strategy && link.strategy !== session.strategy) session.setStrategy(link.strategy);
  } else {
    session.showTree(link.tree ?? session.tree, link.strategy ?? "frontier");
  }
  session.setMode(mode);

  const { step = session.step } = link;
  if (step !== session.step) session.seek(step);
  if (lesson !== undefined && !session.lesson) session.notify(session.t.lessons.unknown(lesson));
  if (session.step < step) {
    session.notify(session.t.errors.describe({ code: "LINK_STEP_PAST_END", step, last: session.step }));
  }
}
