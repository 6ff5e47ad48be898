export const help = {
  problem:
    "Each node of a binary tree holds a sheep or a wolf. The shepherd starts at node 0 and may walk back and forth over visited nodes. Every animal that he meets joins the flock, and once the wolves are as many as the sheep, the flock is lost. How many sheep can he gather? (Kakao 2022 blind recruitment, Programmers problem 92343.)",
  pasture: [
    "A solid ring is in the flock.",
    "A dashed ring can be entered next: click it to see that move.",
    "A × behind a barred edge was pruned.",
  ],
  search: [
    "Each shape is one call: round for a sheep, eared for a wolf. Dashed ones are still to come.",
    "+24 counts the calls folded below. Click it to open them.",
    "= marks a set that was visited before. Click it to go to the first visit.",
    "The timeline shows the same calls by time, with a row for each depth.",
  ],
  shortcuts: "Keyboard",
  keys: {
    play: "Play or pause",
    step: "One step",
    ends: "First or last step",
    line: "One line of code",
    over: "Step over, step out",
    next: "Next prune, best, breakpoint",
    backwards: "The same, backwards",
    breakpoint: "Breakpoint on this node",
    zoom: "Zoom the timeline",
    items: "In a tree: move, then pick",
    fold: "Open or fold a call",
    edit: "Edit the tree",
    edits: "Switch, add, swap, move, delete",
    undo: "Undo, redo",
    present: "Present",
    help: "This sheet",
  },
};
