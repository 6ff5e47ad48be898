// Runs JavaScript in the page.
import { keptWarm } from "../check/warm.js";
import script from "./javascript-worker.js?script";
import { inSandbox } from "./sandbox.js";

/** A solution may change any built-in, so each gets a new worker. That takes milliseconds. */
export const javaScriptInSandbox = keptWarm((receive) =>
  inSandbox(script, undefined, (message) => receive({ ...message, isLast: true })),
);
