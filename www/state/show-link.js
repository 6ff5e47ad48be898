// The screen as a link, and a link as the screen.
import { StandIn } from "../run/stand-in.js";
import { LESSONS } from "./lessons.js";

/** @import { Link } from "./link.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {Link}
 */
export function linkOf({ tree, watch, settings, screen, tour, games }) {
  const { tool, breakpoints, strategy, run } = watch;
  // A game or the editor shows nothing of the solution in Watch, so its link gives none of that away.
  const isHidden = run.link && (screen.mode === "play" || screen.mode === "check");
  const cursor = isHidden ? { step: 0 } : run.isStandIn ? watch.goal : watch.cursor;
  const { reading, layer, lines } = watch.lens;
  // A lesson's page may come with a line or the route, so there their absence has to be said.
  const none = tour.place && 0;
  return {
    tree,
    strategy: run.strategy && strategy,
    step: cursor.step,
    line: cursor.line === undefined ? none : cursor.line + 1,
    frame: cursor.frame,
    route: tool.kind === "route" ? tool.shown : none,
    breakpoints: [...breakpoints],
    code: run.link ? run.link.code : (settings.code ?? tour.language ?? run.program.language),
    lang: settings.lang,
    mode: screen.mode === "watch" ? undefined : screen.mode,
    moves: games.movesOn(tree),
    lesson: tour.place?.id,
    page: tour.place?.page ? tour.place.page + 1 : undefined,
    ...(isHidden ? { code: undefined } : { reading, layer, lines: [...lines], source: run.link?.source }),
  };
}

/**
 * Shows the code that a link carries. Nothing here runs it.
 * @param {Session} session
 * @param {Link} link
 * @param {string} source
 */
function showSource(session, { tree = session.tree, code, step = 0, frame, reading, layer, lines }, source) {
  const { watch, trees, screen } = session;
  const link = { source, code };
  /** @type {(text: "loading" | "loadFailed", cursor: typeof watch.goal) => void} */
  const wait = (text, cursor) =>
    watch.follow((tree) => new StandIn(tree, { link, narrate: (t) => t.shell[text] }), cursor, lens);
  const lens = { reading, layer, lines: new Set(lines) };
  // Whatever was on show must not start on the new tree.
  wait("loading", { step: 0 });
  trees.show(tree);
  wait("loading", { step, frame });
  screen.showTab("code");
  import("./my-code.js").then(
    ({ MyCode }) => session.part(MyCode).open(link),
    () => watch.run.link === link && wait("loadFailed", watch.goal),
  );
}

/**
 * The user's own trees and choices stay as they are.
 * @param {Session} session
 * @param {Link} link
 */
export function showLink(session, link) {
  const { watch, screen, tour } = session;
  const { lesson, page = 1, mode = "watch" } = link;
  session.settings.adopt(link.source ? { lang: link.lang } : link);
  screen.showDialog(undefined);
  screen.showNotice(undefined);
  watch.useTool("search");
  tour.close();

  if (lesson !== undefined && Object.hasOwn(LESSONS, lesson)) {
    tour.open(lesson, Math.min(page, LESSONS[lesson].pages.length) - 1, { step: link.step });
    if (link.strategy) watch.setStrategy(link.strategy);
  } else if (link.source) {
    showSource(session, link, link.source);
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
  if (watch.cursor.step < step && !watch.run.isStandIn) {
    session.notify(session.t.errors.describe({ code: "LINK_STEP_PAST_END", step, last: watch.cursor.step }));
  }
}
