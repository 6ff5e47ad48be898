// The interpreter against the real JDK: the same results, exceptions, lines and printed text.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import "../../www/core/node.js";
import { usualPlan } from "../../www/check/plan.js";
import { comparable, JAVA_FOLDER, onInterpreter, onJdk, WITHOUT_JDK } from "../support/java.js";
import { COLLECTIONS, randomCalls, randomProgram } from "../support/java-programs.js";

const read = (...path) => readFileSync(join(JAVA_FOLDER, ...path), "utf8");
const filesIn = (folder) =>
  readdirSync(join(JAVA_FOLDER, folder))
    .filter((name) => name.endsWith(".java"))
    .map((name) => ({ name, source: read(folder, name) }));

const IMPORTS =
  "import java.io.*; import java.util.*; import java.util.function.*; import java.util.stream.*;";

function snippet(name) {
  const [body, members = ""] = name.split(/ ?@@ /);
  const source = `${IMPORTS}
    class Solution { static void p(Object value) { System.out.println(value); }
      ${members}
      public int solution(int[] info, int[][] edges) { ${body}
        return 0; } }`;
  return { name, source };
}

const SEED = Number(process.env.JAVA_SEED ?? 0);
const trees = (await usualPlan()).first.filter(({ calls }) => calls < 300).slice(0, 12);
const chain = (nodes) => ({
  info: Array(nodes).fill(0),
  edges: Array.from({ length: nodes - 1 }, (_, at) => [at, at + 1]),
});

const GROUPS = {
  solutions: filesIn("solutions").map((file) => ({ ...file, trees })),
  "programs that javac rejects": filesIn("rejected"),
  snippets: read("snippets.txt")
    .split("\n")
    .filter((line) => /^[^#]/.test(line))
    .map(snippet),
  "random programs": Array.from({ length: 20 }, (_, at) => ({
    name: `seed ${SEED + at}`,
    source: randomProgram(SEED + at),
  })),
  "random calls on collections": Object.keys(COLLECTIONS).map((name) => ({
    name,
    source: randomCalls(name, 15, 150),
    trees: [chain(2 + SEED)],
  })),
};

describe("the interpreter does what the JDK does", { skip: WITHOUT_JDK }, () => {
  const all = Object.values(GROUPS).flat();
  let expected;
  before(() => {
    expected = onJdk(all);
  });

  for (const [title, programs] of Object.entries(GROUPS)) {
    test(title, () => {
      const differences = programs.flatMap((program) => {
        const wanted = expected[all.indexOf(program)];
        assert.ok(wanted.length > 0, program.name);
        if (title !== "snippets")
          assert.equal(
            wanted[0].kind === "syntax",
            title.includes("rejects"),
            `${program.name}: ${wanted[0].text}`,
          );
        const [ours, theirs] = [onInterpreter(program), wanted].map((outcomes) => outcomes.map(comparable));
        const at = theirs.findIndex(
          (outcome, tree) => JSON.stringify(outcome) !== JSON.stringify(ours[tree]),
        );
        return at < 0 ? [] : [difference(program.name, ours[at], theirs[at])];
      });
      assert.equal(differences.length, 0, differences.join("\n"));
    });
  }
});

/** With only the first line of output that differs, and the one before it. */
function difference(name, ours, theirs) {
  const at = Math.max(theirs.printed?.findIndex((line, index) => line !== ours?.printed?.[index]) ?? 0, 0);
  const brief = (outcome) =>
    JSON.stringify({ ...outcome, printed: outcome?.printed?.slice(Math.max(at - 1, 0), at + 1) });
  return `${name}\n  ours ${brief(ours)}\n  JDK  ${brief(theirs)}`;
}
