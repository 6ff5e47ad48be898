export const lessons = {
  title: "Lessons",
  intro: "Four short lessons on where people get stuck. Together they take about ten minutes.",
  startTour: "Start the tour",
  previous: "Previous page",
  next: "Next",
  nextLesson: "Next lesson",
  resume: "Back to the lesson",
  finish: "Finish",
  close: "Leave the lesson",
  finished: "That was the tour. Now try Play, or check your own code.",
  /** @param {string} id */
  unknown: (id) => `There is no lesson called "${id}".`,
  broken: "A broken solution",
  fixed: "Its fix",
  about: "See the lesson on this mistake",
  nothingToAsk: "This search makes no move to ask about. Try a larger tree.",
};
