// The first screen's doors to a solution's own run.
import { lazy, whenFetched } from "../../parts/on-demand.js";

/** @import { Session } from "../../../state/session.js" */

/** @param {keyof typeof import("./views.js")} name */
const view = (name) => lazy(async () => (await import("./views.js"))[name]);

export const [lensBar, tracedCode, tracedVariables] = [
  view("lensBar"),
  view("tracedCode"),
  view("tracedVariables"),
];

export const [tracedOutcome, tracedPrints] = [view("tracedOutcome"), view("tracedPrints")];

/** @type {(session: Session, action: keyof typeof import("../../../state/my-actions.js")) => void} */
export const act = (session, action) =>
  whenFetched(session, import("../../../state/my-actions.js"), (actions) => actions[action](session));
