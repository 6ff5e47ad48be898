// What the rest of the page says of the lessons. Their own words, in tour.js, are fetched with them.
export const lessons = {
  title: "Lessons",
  finished: "That was the tour. Now try Play, or check your own code.",
  /** @param {string} id */
  unknown: (id) => `There is no lesson called "${id}".`,
  broken: "A broken solution",
  fixed: "Its fix",
  about: "See the lesson on this mistake",
  nothingToAsk: "This search makes no move to ask about. Try a larger tree.",
};
