// What a diagnosis claims, checked against the problem's own words and not against the core.
import assert from "node:assert/strict";
import { flocksOf } from "./traced.js";

export const maskOf = (nodes) => nodes.reduce((mask, node) => mask | (1 << node), 0);

function countsOf({ info }, mask) {
  const animals = info.filter((_, node) => mask & (1 << node));
  const wolves = animals.filter(Boolean).length;
  return { sheep: animals.length - wolves, wolves, lead: animals.length - 2 * wolves };
}

export const sheepOf = (tree, mask) => countsOf(tree, mask).sheep;
export const isSafe = (tree, mask) => countsOf(tree, mask).lead > 0;

/** Every flock that safe moves lead to from `start`. */
export function reachable(tree, start = 1) {
  const masks = new Set(isSafe(tree, start) ? [start] : []);
  for (const mask of masks) {
    for (const [parent, child] of tree.edges) {
      if (mask & (1 << parent) && isSafe(tree, mask | (1 << child))) masks.add(mask | (1 << child));
    }
  }
  return masks;
}

const bestFrom = (tree, mask) => Math.max(...[...reachable(tree, mask)].map((it) => sheepOf(tree, it)));

export function assertTrue({ finding, flock, step, lines }, tree, { trace, outcome }) {
  assert.ok(lines.length >= 1 && lines.length <= 3);
  assert.deepEqual(trace.at(step).flock, flock);
  const { kind, node } = finding;
  if ("got" in finding) assert.equal(finding.got, outcome.got);
  if (!flock || ["threw", "recursion", "no-number"].includes(kind)) return;
  const mask = maskOf(flock);
  const counts = countsOf(tree, mask);
  const seen = new Set(flocksOf(trace).map(maskOf));
  const parent = tree.edges.find(([, child]) => child === node)?.[0];
  const isEnterable = flock.includes(parent) && !flock.includes(node);

  if (kind === "not-kept") assert.ok(reachable(tree).has(mask) && counts.sheep === bestFrom(tree, 1));
  else if (kind === "overstates") assert.equal(finding.most, bestFrom(tree, 1));
  else if (kind === "miscounts")
    assert.ok(finding.has === counts[finding.tally] && finding.says !== finding.has);
  else if (kind === "same-key" && node === null) {
    const gain = (from) => bestFrom(tree, from) - sheepOf(tree, from);
    assert.notEqual(gain(mask), gain(maskOf(finding.other)));
  } else if (kind === "counts-twice") assert.ok(flock.includes(node));
  else if (kind === "leaps") assert.ok(flock.includes(node) && !flock.includes(parent));
  else if (kind === "not-undone" && !finding.isMissed) assert.ok(!isEnterable);
  else if (kind === "goes-on-lost") {
    assert.deepEqual([finding.sheep, finding.wolves, counts.lead > 0], [counts.sheep, counts.wolves, false]);
    assert.ok([...seen].some((other) => (other & mask) === mask && other & (1 << node)));
  } else {
    assert.ok(reachable(tree).has(mask) && isEnterable, "the missed move is open");
    assert.equal(bestFrom(tree, mask | (1 << node)), finding.best);
    assert.ok(!seen.has(mask | (1 << node)), "the missed move is never made");
    if (kind === "one-route" && finding.left !== null)
      assert.equal(bestFrom(tree, mask | maskOf(finding.taken)), finding.left);
    if (kind === "same-key")
      assert.notEqual(maskOf(finding.other), finding.isOffer ? mask | (1 << node) : mask);
  }
}
