// The views of a solution's own run, for one fetch.
export { lensBar } from "./lens.js";
export { tracedCode } from "./panel.js";
export { tracedVariables } from "./variables.js";
