// The first screen's doors to the lessons.
import { nothing } from "lit-html";
import { lazy, whenFetched } from "../parts/on-demand.js";

/** @import { Session } from "../../state/session.js" */

const bar = lazy(async () => (await import("./lessons.js")).lessonBar);

/** @param {Session} session */
export const lessonBar = (session) => (session.tour.isUnderWay ? bar(session) : nothing);

/** @param {Session} session */
export const openLessons = (session) =>
  whenFetched(session, import("./lessons.js"), ({ lessonList }) => session.screen.showDialog(lessonList));
