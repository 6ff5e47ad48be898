// What V8's own debugger sees before each statement that starts a line of a JavaScript solution.
import { Session } from "node:inspector";
import { runInThisContext } from "node:vm";
import { parse } from "acorn";
import { ancestor } from "acorn-walk";

function shown(value) {
  if (value === null || /string|boolean/.test(typeof value) || Number.isInteger(value)) return value;
  if (/number|bigint/.test(typeof value))
    return { number: typeof value === "bigint" ? `${value}n` : `${value}` };
  if (typeof value !== "object") return { opaque: true };
  const type = value.constructor.name;
  if (value instanceof Map) return { type, items: [...value].map((pair) => pair.map(shown)) };
  if (Symbol.iterator in value) return { type, items: [...value].map(shown) };
  const fields = Object.keys(value).map((key) => [
    key,
    shown(Object.getOwnPropertyDescriptor(value, key).value),
  ]);
  return { type, fields: Object.fromEntries(fields) };
}

/** @returns {{ lines: Set<number>, stops: { line: number, own: object, outer: object }[] }} */
export function debugged(source, { info, edges }) {
  const rows = source.split("\n");
  const lines = new Set();
  const unborn = [];
  const mark = ({ loc: { start }, kind, declarations }, _, parents) => {
    for (const { id } of kind && kind !== "var" && parents.length > 2 ? declarations : [])
      unborn.push({
        names: source.slice(id.start, id.end).match(/\w+/g),
        from: parents.at(-2).loc.start.line,
        to: start.line,
      });
    const isFirst = /^[\s;]*$/.test(rows[start.line - 1].slice(0, start.column));
    if (isFirst && parents.length > 2 && /Block|Case/.test(parents.at(-2).type)) lines.add(start.line);
  };
  const kinds = ["Expression", "Return", "If", "Throw", "Switch"].map((kind) => `${kind}Statement`);
  ancestor(
    parse(source, { ecmaVersion: "latest", locations: true }),
    Object.fromEntries([...kinds, "VariableDeclaration"].map((kind) => [kind, mark])),
  );
  const code = rows.map((row, index) => (lines.has(index + 1) ? `debugger;${row}` : row)).join("\n");

  const session = new Session();
  const stops = [];
  // On its own thread, the inspector answers before `post` returns.
  const take = (objectId) => {
    session.post("Runtime.callFunctionOn", {
      objectId,
      functionDeclaration: "function () { globalThis.taken = this }",
    });
    return globalThis.taken;
  };
  const before = new Set([...Object.keys(globalThis), "taken"]);
  const undeclared = () => Object.entries(globalThis).filter(([name]) => !before.has(name));
  const variables = (entries) =>
    Object.fromEntries(
      entries.filter(([, value]) => typeof value !== "function").map(([name, value]) => [name, shown(value)]),
    );
  session.connect();
  session.on(
    "Debugger.paused",
    ({
      params: {
        callFrames: [frame],
      },
    }) => {
      const scopes = frame.scopeChain.filter(({ type }) => /block|local|catch|closure/.test(type));
      const entries = scopes.map(({ object }) => Object.entries(take(object.objectId)));
      const owned = scopes.findIndex(({ type }) => type === "local") + 1;
      const self =
        /^[A-Z]/.test(frame.this.className) && frame.this.className !== "Object"
          ? [["this", take(frame.this.objectId)]]
          : [];
      const line = frame.location.lineNumber + 1;
      // Before its declaration, the debugger shows whatever was left in a variable's register.
      const isBorn = ([name]) =>
        !unborn.some(({ names, from, to }) => names.includes(name) && from < line && line <= to);
      stops.push({
        line,
        own: variables([...self, ...entries.slice(0, owned).reverse().flat().filter(isBorn)]),
        outer: variables([...undeclared(), ...entries.slice(owned).reverse().flat()]),
      });
      session.post("Debugger.resume");
    },
  );
  const solution = runInThisContext(`(function (console) {${code}\n;return solution})`)(
    Object.assign(() => {}, { log() {} }),
  );
  session.post("Debugger.enable");
  solution(structuredClone(info), structuredClone(edges));
  session.disconnect();
  for (const [name] of undeclared()) delete globalThis[name];
  return { lines, stops };
}
