// Which cases a check tries, and in what order.
import { generatedCases, namedCases, smallCases } from "../core/cases.js";

/** @typedef {import("../core/cases.js").Case} Case */

const GENERATED = 4000;
/** Few enough to make within a frame. */
const BATCH = 100;
/** Up to this many plain calls, any solution that ends at all ends at once. */
const CHEAP_CALLS = 2000;

/** @param {Case} tree */
export const isCheap = ({ calls }) => calls <= CHEAP_CALLS;

/**
 * @typedef {object} Plan
 * @property {Case[]} small Every small tree, fewest nodes first.
 * @property {Case[]} cheap
 * @property {Case[]} heavy Fewest calls first.
 * @property {Case} worst
 */

/** Lets the page paint. Unlike a timer, a message is not held back in a background tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * @param {number} seed
 * @param {boolean} withNamed Whether to try the official examples and the known traps.
 * @returns {Promise<Plan>}
 */
export async function planCases(seed, withNamed) {
  const named = namedCases();
  const [worst] = named.filter(({ id }) => id === "worst");
  const first = withNamed ? named.filter(({ id }) => id !== "worst") : [];
  const small = smallCases();
  const generated = [];
  for (let batch = 0; batch < GENERATED / BATCH; batch++) {
    await pause();
    generated.push(...generatedCases(seed, batch, BATCH));
  }
  const all = [...new Map([...first, ...small, ...generated].map((tree) => [keyOf(tree), tree])).values()];
  const heavy = all.filter((tree) => !isCheap(tree)).sort((a, b) => a.calls - b.calls);
  return { small, cheap: all.filter(isCheap), heavy, worst };
}

/**
 * Equal for trees that a solution cannot tell apart.
 * @param {import("../core/tree.js").Tree} tree
 */
export const keyOf = ({ info, edges }) => `${info.join("")} ${edges}`;
