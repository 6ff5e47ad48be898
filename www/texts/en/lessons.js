export const lessons = {
  title: "Lessons",
  intro: "Four short lessons on where people get stuck. Together they take about five minutes.",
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
  /** @type {Record<string, { title: string, summary: string, pages: string[] }>} */
  byId: {
    "go-back": {
      title: "You may go back up",
      summary: "0 → 8 loses the flock. So why is 0 → 1 → 8 safe?",
      pages: [
        "The shepherd starts at node 0 with one sheep. Two nodes can be entered: the sheep at 1 and the wolf at 8.",
        "Suppose he goes straight to 8, which the search tries last. One wolf against one sheep loses the flock, so the branch is pruned.",
        "Suppose he goes to 1 instead. Now there are two sheep. Look at the dashed rings: 8 can still be entered, though it is not a child of 1.",
        "The shepherd walks back through 0, and now the same wolf is safe. The next move may be any unvisited child of any visited node.",
        "Going back and forth like this gathers five sheep. That is why a solution tracks a set of nodes, not one position.",
      ],
    },
    "copy-or-undo": {
      title: "Copy it, or undo it",
      summary: "Why one solution copies its list and another undoes its mark.",
      pages: [
        "The first call can go to 1 or 2. On the marked line it enters 1, and hands over copies of can_go and used, not the originals.",
        "Deeper calls change only their own copies: here used is all true. Pick 0 in the call stack, and its used still marks only node 0.",
        "So when the first call goes on to 2, nothing is left over from the other branch, and node 1 can be entered afresh.",
        "Here is another solution, which copies nothing. Every call shares one visited array, and marks a node in it before entering.",
        "So on return, the marked line must set visited[1] back to false. Without it, no other branch could ever enter node 1.",
      ],
    },
    greedy: {
      title: "Why greedy fails",
      summary: "The nearest sheep can cost you the rest.",
      pages: [
        "Four sheep come free. Now the sheep at 6 lies behind two wolves, and the sheep at 10 and 11 behind three.",
        "Greedy takes the nearest, at 6. That is one more sheep but two more wolves, so the lead shrinks from 4 to 3.",
        "A lead of 3 cannot get past three wolves. Greedy is stuck at five sheep.",
        "Go the far way first. With a lead of 4 the flock just survives: four sheep against three wolves.",
        "Two sheep bring the lead back to 3, which is enough for node 6. Seven sheep: the order matters, so the search tries them all.",
      ],
    },
    "two-billion": {
      title: "Two billion calls",
      summary: "How much work the search does, and what a memo saves.",
      pages: [
        "Seventeen sheep and no wolves, so nothing is ever pruned. The search enters 0 → 1 → 2 and explores everything after it.",
        "Much later it tries 0 → 2 → 1. That is the same set of nodes, so all that follows is the same too, yet it is searched again.",
        "In the end it makes 2,240,792,613 calls, and among them are only 1,456 different sets. All the rest is repetition.",
        "This solution remembers each set as a bitmask. At 0 → 2 → 1 it sees a set that it knows, and returns at once.",
        "The same answer takes 6,393 calls. Compare shows all the strategies side by side on any tree.",
      ],
    },
  },
};
