// The package's public names. node.js and browser.js load the core, then pass these on.
// The bindings' types, which these refer to, name `Symbol.dispose`.
/// <reference lib="esnext.disposable" preserve="true" />

/** @typedef {import("./solve.js").Solution} Solution */
/** @typedef {import("./tree.js").Tree} Tree */

/** @typedef {import("./log.js").Log} Log */
/** @typedef {import("./log.js").Moment} Moment */
/** @typedef {import("./log.js").Call} Call */
/** @typedef {import("./log.js").Strategy} Strategy */

export { record, STRATEGIES } from "./log.js";
export { parse } from "./parse.js";
export { solve } from "./solve.js";
