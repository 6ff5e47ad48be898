import { count } from "./numbers.js";

/** Each particle's form after a final consonant, and after a vowel. */
const FORMS = {
  "이/가": ["이", "가"],
  "을/를": ["을", "를"],
  "으로/로": ["으로", "로"],
};

/**
 * A whole number with the particle that agrees with how it is read: 1을, 2를, 3으로, 7로.
 * @param {number} number
 * @param {keyof typeof FORMS} particle
 */
export function withParticle(number, particle) {
  const digit = Math.abs(number) % 10;
  // A final 0 is read 영, 십, 백, 천, 만 or 억, and only 조 ends in a vowel.
  const endsInVowel = [2, 4, 5, 9].includes(digit) || (number !== 0 && number % 1e12 === 0);
  const endsInRieul = [1, 7, 8].includes(digit);
  return count(number) + FORMS[particle][endsInVowel || (endsInRieul && particle === "으로/로") ? 1 : 0];
}
