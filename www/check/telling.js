// For languages that nothing here can run: a few trees that between them break most wrong solutions.
import { caseOf } from "../core/cases.js";
import { namedTrees } from "../core/named-trees.js";

/** Two that the generator made, for faults that no named tree shows. */
// biome-ignore format: a tree reads best on few lines
const GENERATED = [
  {
    id: "equal-counts",
    info: [0,0,0,0,1,1,0,1,0,0,1,1,1,0,0,1],
    edges: [[10,15],[15,7],[10,12],[15,1],[7,14],[4,3],[12,11],[12,9],[11,6],[0,13],[0,10],[13,8],[8,5],[4,2],[5,4]],
  },
  {
    id: "shuffled",
    info: [0,0,0,0,0,0,1,1,1,1,0,1,1,1,1,0,1],
    edges: [[12,16],[10,8],[13,1],[16,13],[6,9],[0,3],[11,5],[9,14],[13,4],[0,6],[4,7],[14,11],[3,12],[3,2],[9,10],[2,15]],
  },
];

/** @returns {(import("../core/cases.js").Case & { id: string })[]} Smallest first. */
export function tellingCases() {
  // The judge has the official examples already.
  const trees = [...namedTrees().filter(({ id }) => !id.startsWith("example")), ...GENERATED];
  return trees
    .map((tree) => ({ id: tree.id, ...caseOf(tree) }))
    .sort((a, b) => a.info.length - b.info.length || a.calls - b.calls);
}
