// The least that a plain tracer of Java must do: write every variable of every frame as JSON at each
// line. The values come from our own trace, and only the writing is timed.

/** @type {(value: import("../../../www/core/trace.js").Value) => unknown} */
function plain(value) {
  if ("items" in value) return value.items.map(plain);
  if (value.tag === "sparse") {
    const table = Array(value.length).fill(plain(value.fill));
    for (const [index, item] of value.entries) table[Number(plain(index))] = plain(item);
    return table;
  }
  if ("entries" in value) return Object.fromEntries(value.entries.map((entry) => entry.map(plain)));
  if ("text" in value) return value.tag === "number" ? Number(value.text) : value.text;
  return value.tag === "bool" ? value.value : null;
}

/**
 * @param {import("../../../www/core/trace.js").Trace} trace
 * @param {number} maxSteps
 */
export function writtenPlainly(trace, maxSteps) {
  const cost = { steps: Math.min(maxSteps, trace.totals.steps), bytes: 0, time: 0 };
  for (let step = 0; step < cost.steps; step++) {
    const frames = trace
      .frames(step, 100)
      .map(({ variables }) => Object.fromEntries(variables.map(({ name, value }) => [name, plain(value)])));
    const start = performance.now();
    cost.bytes += JSON.stringify({ step, frames }).length;
    cost.time += performance.now() - start;
  }
  return cost;
}
