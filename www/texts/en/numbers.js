const FULL = new Intl.NumberFormat("en");
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

/** 2,240,792,613. @param {number} number */
export const count = (number) => FULL.format(number);

/** 2.2B. @param {number} number */
export const short = (number) => SHORT.format(number);

/**
 * @param {number} number
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (number, one, many = `${one}s`) => `${count(number)} ${number === 1 ? one : many}`;

/** @param {number} number */
export const countedWolves = (number) => counted(number, "wolf", "wolves");
