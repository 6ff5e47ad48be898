// A strategy's listing at any line. src/program/mod.rs says what each field holds.
import * as wasm from "../../pkg/core.js";
import { handleOf } from "./log.js";

/**
 * @typedef {{ language: import("./languages.js").Language, best: string, usesMask: boolean, statements: string[] }} Listing
 * @typedef {{ lines: number, id: string, outcome: boolean, path: number[], isCounted: boolean, position: number,
 *   ran: number[], header: number, variables: (import("../run/run.js").Variable & { isShared: boolean })[] }} Place
 */

/** @type {(strategy: import("./log.js").Strategy) => Listing} */
export const listingOf = (strategy) => wasm.listing(strategy);

/** @type {(log: import("./log.js").Log, cursor: { step: number, line?: number, frame?: number }) => Place} */
export const placeOf = (log, { step, line, frame }) => handleOf(log).place(step, line, frame);

/** @type {(source: string) => number[][]} */
export const statementRows = wasm.statementRows;
