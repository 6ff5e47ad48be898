// Ways between Watch and the user's solutions.
import { isCoreError } from "../core/errors.js";
import { LANGUAGES } from "../core/languages.js";
import { LastRun, tallyOf } from "./last-run.js";
import { MyCode } from "./my-code.js";
import { Solutions } from "./solutions.js";

/** @import { Session } from "./session.js" */

/**
 * Makes the code on show one of the user's solutions, and opens it in the editor.
 * @param {Session} session
 */
export function editShownCode(session) {
  const { t, watch, screen } = session;
  const { run, source } = watch;
  const solutions = session.part(Solutions);
  const name = run.strategy ? t.strategies[run.strategy].name : run.title?.(t);
  if (runnable(solutions)?.text !== source.text)
    solutions.take(source.text, name && `${name} (${LANGUAGES[source.language].name})`);
  session.tour.close();
  screen.setMode("check");
}

/**
 * Runs the open solution in Watch. Where there is none to run, the editor is the place to be.
 * @param {Session} session
 * @param {Omit<NonNullable<Parameters<MyCode["watch"]>[1]>, "title">} [where]
 */
export async function watchMyCode(session, where) {
  const solutions = session.part(Solutions);
  const source = runnable(solutions);
  if (!source) return session.screen.setMode("check");
  const { id, name } = solutions.current ?? {};
  /** @type {NonNullable<import("../run/run.js").Run["title"]>} */
  const title = (t) => name || t.code.mine;
  session.part(Follower).follow({ id, text: solutions.text, title });
  await session.part(MyCode).watch(source, { ...where, title });
}

/** Neither Watch nor Compare shows an older text of a solution than the editor has just made. */
class Follower {
  /** @type {{ id?: string, text: string, title: unknown } | undefined} */
  #watched;

  /** @param {Session} session */
  constructor(session) {
    session.subscribe(() => {
      const watched = this.#watched;
      if (!watched) return;
      const { mode } = session.screen;
      const { run } = session.watch;
      const solutions = session.part(Solutions);
      const [isOpen, isOnShow] = [solutions.current?.id === watched.id, run.title === watched.title];
      const isEdited = solutions.text !== watched.text;
      if (!isOpen || isEdited) session.part(LastRun).keep(undefined);
      else if (isOnShow) session.part(LastRun).keep(tallyOf(run));
      if (isOpen && isEdited && isOnShow && (mode === "watch" || mode === "compare") && runnable(solutions))
        watchMyCode(session, { mode });
    });
  }

  /** @param {{ id?: string, text: string, title: unknown }} watched Its runs are known by their title. */
  follow(watched) {
    this.#watched = watched;
  }
}

/** @param {Readonly<Solutions>} solutions */
function runnable(solutions) {
  try {
    return solutions.source;
  } catch (error) {
    if (!isCoreError(error)) throw error;
    return undefined;
  }
}
