// The package's public names. node.js and browser.js load the core, then pass these on.

/** @typedef {import("./tree.js").Tree} Tree */

export {};
