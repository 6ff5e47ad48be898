// The screen as a link, and a link as the screen.
import { LESSONS } from "./lessons.js";

/** @import { Link } from "./link.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {Link}
 */
export function linkOf({ tree, watch, settings, screen, tour, games }) {
  const { cursor, tool, breakpoints, strategy, run } = watch;
  // A lesson's page may come with a line or the route, so there their absence has to be said.
  const none = tour.place && 0;
  return {
    tree,
    strategy,
    step: cursor.step,
    line: cursor.line === undefined ? none : cursor.line + 1,
    frame: cursor.frame,
    route: tool.kind === "route" ? tool.shown : none,
    breakpoints: [...breakpoints],
    code: settings.code ?? run.program.language,
    lang: settings.lang,
    mode: screen.mode === "watch" ? undefined : screen.mode,
    moves: games.movesOn(tree),
    lesson: tour.place?.id,
    page: tour.place?.page ? tour.place.page + 1 : undefined,
  };
}

/**
 * The user's own trees and choices stay as they are.
 * @param {Session} session
 * @param {Link} link
 */
export function showLink(session, link) {
  const { watch, screen, tour } = session;
  const { lesson, page = 1, mode = "watch" } = link;
  session.settings.adopt(link);
  screen.showDialog(undefined);
  screen.showNotice(undefined);
  watch.useTool("search");
  tour.close();

  if (lesson !== undefined && Object.hasOwn(LESSONS, lesson)) {
    tour.open(lesson, Math.min(page, LESSONS[lesson].pages.length) - 1);
    if (link.strategy) watch.setStrategy(link.strategy);
  } else {
    watch.setStrategy(link.strategy ?? "frontier");
    session.trees.show(link.tree ?? session.tree);
  }
  screen.setMode(mode);
  watch.setBreakpoints(link.breakpoints ?? []);
  if (link.moves || mode === "play") session.games.replay(link.moves ?? []);

  const { step = watch.cursor.step, line, frame, route } = link;
  if (step !== watch.cursor.step || [line, frame, route].some((field) => field !== undefined)) {
    watch.seek({ step, line: line ? line - 1 : undefined, frame });
  }
  if (line && !tour.place) screen.showTab("code");
  if (route) watch.showRoute(route);

  if (lesson !== undefined && !tour.place) session.notify(session.t.lessons.unknown(lesson));
  if (watch.cursor.step < step) {
    session.notify(session.t.errors.describe({ code: "LINK_STEP_PAST_END", step, last: watch.cursor.step }));
  }
}
