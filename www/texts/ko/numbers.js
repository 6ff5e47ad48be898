const FULL = new Intl.NumberFormat("ko");
const SHORT = new Intl.NumberFormat("ko", { notation: "compact" });

/** 2,240,792,613. @param {number} number */
export const count = (number) => FULL.format(number);

/** 22억; but 6,316, since nobody writes 6.3천. @param {number} number */
export const short = (number) => (number < 10_000 ? FULL : SHORT).format(number);

const ORDINALS = ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];

/** 두 번째; but past ten, 334번째. @param {number} number */
export const nth = (number) =>
  ORDINALS[number - 1] ? `${ORDINALS[number - 1]} 번째` : `${count(number)}번째`;
