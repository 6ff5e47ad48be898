const FULL = new Intl.NumberFormat("ko");
const SHORT = new Intl.NumberFormat("ko", { notation: "compact" });

/** 2,240,792,613. @param {number} number */
export const count = (number) => FULL.format(number);

/** 22억. @param {number} number */
export const short = (number) => SHORT.format(number);
