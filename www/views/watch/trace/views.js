// The views of a solution's own run, for one fetch.
export { lensBar } from "./lens.js";
export { tracedCode, tracedOutcome, tracedPrints } from "./panel.js";
export { tracedVariables } from "./variables.js";
