import { compare as en } from "../../texts/en/compare.js";
import { compare as ko } from "../../texts/ko/compare.js";

/** @import { Session } from "../../state/session.js" */

/** @param {Session} session */
export const wordsOf = ({ settings }) => ({ en, ko })[settings.lang];

/**
 * @param {Session} session
 * @param {import("../../core/log.js").Strategy} strategy One of `DISTINCT`.
 */
export const nameOf = (session, strategy) =>
  strategy === "frontier" ? wordsOf(session).plain : session.t.strategies[strategy].name;
