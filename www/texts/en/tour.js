// The lessons' pages and questions.
import { set } from "../node-set.js";
import { count, countedWolves } from "./numbers.js";

/** @import { Question } from "../../state/questions.js" */

export const tour = {
  intro: "Four short lessons on where people get stuck. Together they take about ten minutes.",
  startTour: "Start the tour",
  previous: "Previous page",
  next: "Next",
  nextLesson: "Next lesson",
  resume: "Back to the lesson",
  finish: "Finish",
  close: "Leave the lesson",
  quiz: "Quiz me",
  quizIntro: "Questions about the search on your own tree.",
  /** @type {(right: number, asked: number) => string} */
  score: (right, asked) => `${right} of ${asked} right`,
  reveal: "Show me",
  another: "Next question",
  wrongLine: "Broken",
  rightLine: "Fixed",
  noLine: "(no such line)",
  yes: "Yes",
  no: "No",
  /** @type {Record<Question["kind"], (moment: Question["moment"]) => string>} */
  asks: {
    next: ({ path }) =>
      `The search goes on from ${path.slice(0, -1).join(" → ")}. Which node does it enter next?`,
    pruned: ({ path }) => `The search has come by ${path.join(" → ")}. Is this call pruned?`,
    after: ({ node }) => `The call at node ${node} is about to return. What is visited after that?`,
  },
  right: "Right.",
  wrong: "Not quite.",
  /** @type {Record<Question["kind"], (question: Question, picked: any) => string>} Why the answer is what it is. */
  because: {
    next({ moment: { node }, order }, picked) {
      if (picked === node) return `From there it tries ${order.slice(0, 9).join(", ")}, in that order.`;
      if (!order.includes(picked))
        return `This strategy takes a sheep at once, so it enters ${node} and skips ${picked}.`;
      const isPast = order.indexOf(picked) < order.indexOf(node);
      return `It enters ${node}: node ${picked} ${isPast ? "has been tried from there already" : "comes later in its order"}.`;
    },
    pruned({ moment: { kind, sheep, wolves, firstCall } }) {
      if (kind === "seen") return `It is pruned: call ${count(firstCall ?? 0)} had the same set.`;
      if (kind === "no-sheep") return "It is pruned: there is no sheep at or below that node.";
      const flock = `${sheep} sheep against ${countedWolves(wolves)}`;
      return kind === "wolves" ? `It is pruned: ${flock} is lost.` : `It goes on: ${flock} is safe.`;
    },
    after: ({ moment: { node, path } }) =>
      `A return gives up node ${node} and no other, which leaves ${set(path.slice(0, -1))}.`,
  },
  /** @type {Record<string, { title: string, summary: string, pages: string[] }>} */
  byId: {
    "go-back": {
      title: "You may go back up",
      summary: "0 → 8 loses the flock. So why is 0 → 1 → 8 safe?",
      pages: [
        "The shepherd starts at node 0 with one sheep. Two nodes can be entered: the sheep at 1 and the wolf at 8.",
        "Suppose he goes straight to 8, which the search tries last. One wolf against one sheep loses the flock, so the branch is pruned: cut off there.",
        "Suppose he goes to 1 instead. Now there are two sheep. Look at the dashed rings: 8 can still be entered, though it is not a child of 1.",
        "The shepherd walks back through 0, and now the same wolf is safe. The next move may be any unvisited child of any visited node.",
        "Going back and forth like this gathers five sheep. That is why a solution tracks a set of nodes, not one position.",
        "Returning from a call is not walking back. Walking back, he keeps every animal. Returning gives up the last one, to try another move: that is backtracking.",
        "This solution never walks back: it tries only the children of the node that it is on. It returns 2, and the answer is 3.",
        "The fix tries every node that can be entered, wherever it hangs. Now it gathers all 3.",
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
        "Here the undo is left out, and wolf 1 stays marked. It returns 2, and the answer is 1.",
        "With the undo, the mark goes when the call returns. Sheep 2 stays out of reach, and it returns 1.",
        "Here the copy is left out, so wolf 1 is struck off for every call. It returns 2, and the answer is 3.",
        "With its own copy, the call at 2 can still go to wolf 1, which is safe by then. It returns 3.",
      ],
    },
    greedy: {
      title: "Why greedy fails",
      summary: "The nearest sheep can cost you the rest.",
      pages: [
        "Four sheep come free. Now the sheep at 6 lies behind two wolves, and the sheep at 10 and 11 behind three.",
        "Greedy takes the nearest, at 6. The lead, which is sheep minus wolves, shrinks from 4 to 3.",
        "A lead of 3 cannot get past three wolves. Greedy is stuck at five sheep.",
        "Go the far way first. With a lead of 4 the flock just survives: four sheep against three wolves.",
        "Two sheep bring the lead back to 3, which is enough for node 6. Seven sheep: the order matters, so the search tries them all.",
        "Here is greedy as code: always the shortest way to a sheep. It returns 5, and the answer is 7.",
        "No one line mends greedy. A search that tries every move finds all 7.",
        "One greedy rule is safe: take any sheep that you can enter now. It costs no wolf, so the lead only grows. The nearest sheep may cost wolves.",
      ],
    },
    "two-billion": {
      title: "Two billion calls",
      summary: "How much work the search does, and what a memo saves.",
      pages: [
        "Seventeen sheep and no wolves, so nothing is ever pruned. The search enters 0 → 1 → 2 and explores everything after it.",
        "Much later it tries 0 → 2 → 1. That is the same set of nodes, so all that follows is the same too, yet it is searched again.",
        "In the end it makes 2,240,792,613 calls, and among them are only 1,456 different sets. All the rest is repetition.",
        "This solution remembers each set as a bitmask: a number with one bit for each node. At 0 → 2 → 1 it knows the set, and returns at once.",
        "The same answer takes 6,393 calls. Compare shows all the strategies side by side on any tree.",
        "This memo is keyed by the counts, but two sets can have equal counts. It returns 2, and the answer is 3.",
        "Keyed by the set itself, the memo tells {0, 1, 2} from {0, 1, 3}. It returns 3.",
      ],
    },
  },
};
