/** By the id that links use. `maskBits` is how many nodes a listing's bitmask holds. */
export const LANGUAGES = {
  python: { name: "Python", extension: "py", maskBits: Infinity },
  java: { name: "Java", extension: "java", maskBits: 32 },
  cpp: { name: "C++", extension: "cpp", maskBits: 32 },
  javascript: { name: "JavaScript", extension: "js", maskBits: 32 },
};

/** @typedef {keyof typeof LANGUAGES} Language */
