export const present = {
  shows: "What to show",
  acts: { search: "Search", route: "Best route", play: "Play" },
  exit: "Stop presenting",
};
