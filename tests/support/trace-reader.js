// A plain reader of docs/traces.md, which keeps every variable of every frame at every step.
import assert from "node:assert/strict";

const EVENTS = { 0: "line", 2: "call", 3: "return", 4: "throw" };

/**
 * A value is `{ type, length, items }`, `{ type, length, fill, count, entries }`, `{ type, fields }`,
 * `{ number }`, `{ opaque }`, or a plain string, integer, boolean or null.
 * @returns {{ steps: object[], printed: string, isCut: boolean }}
 */
export function readTrace(words, { keepsVariables = true } = {}) {
  const definitions = [null, false, true, { opaque: "…" }];
  const frames = [{ name: "", variables: new Map() }];
  const steps = [];
  let [at, printed, isCut] = [0, "", false];

  const word = () => words[at++] ?? assert.fail("a record is cut short");
  const value = () => {
    const found = word();
    assert.ok(found & 1 || found >> 1 < definitions.length, "a value is used before its definition");
    return found & 1 ? found >> 1 : definitions[found >> 1];
  };
  const many = (count, read) => Array.from({ length: count }, read);
  const text = (count) => many(count, () => String.fromCodePoint(word())).join("");
  const pair = () => [value(), value()];
  const shown = ({ variables }) =>
    Object.fromEntries([...variables].map(([name, held]) => [name, held.value]));

  while (at < words.length) {
    assert.ok(!isCut, "CUT is the last record");
    const head = word();
    const [op, n] = [head & 15, head >>> 4];
    if (op in EVENTS) {
      assert.ok(frames.length > 1, "a step needs a frame");
      const step = {
        event: EVENTS[op],
        line: n,
        name: frames.at(-1).name,
        frames: keepsVariables && frames.map(shown),
      };
      steps.push(op < 3 ? step : { ...step, value: value() });
      if (op >= 3) frames.pop();
    } else if (op === 1) frames.push({ name: value(), variables: new Map() });
    else if (op === 5) {
      const [name, held] = [value(), { value: value(), identity: word() }];
      frames[n].variables.set(name, held);
      for (const { variables } of held.identity && keepsVariables ? frames : [])
        for (const other of variables.values())
          if (other.identity === held.identity) other.value = held.value;
    } else if (op === 6) assert.ok(frames[n].variables.delete(value()), "only what is set is unset");
    else if (op === 7) printed += text(n);
    else if (op === 8) definitions.push(text(n));
    else if (op === 9) definitions.push({ number: text(n) });
    else if (op === 10) definitions.push({ opaque: text(n) });
    else if (op <= 13)
      definitions.push({ type: value(), length: word(), items: many(n, op === 13 ? pair : value) });
    else if (op === 14)
      definitions.push({
        type: value(),
        fields: Object.fromEntries(many(n, pair).filter(([name]) => name !== "#")),
      });
    else if (n === 0) isCut = true;
    else {
      const table = { type: value(), length: word(), fill: value(), count: word() };
      definitions.push({ ...table, entries: many(n - 1, () => [word(), value()]) });
    }
  }
  assert.ok(isCut || frames.length === 1, "every frame is closed");
  return { steps, printed, isCut };
}
