/**
 * The build lowers syntax to these, and tests/node/oldest-browsers.test.js fails on a feature that
 * one of them lacks. index.html tells older ones so.
 */
export const OLDEST_BROWSERS = { chrome: "111", edge: "111", firefox: "121", safari: "16.4", ios: "16.4" };
