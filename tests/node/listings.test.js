// Runs all 24 listings, each on many trees in one process, so that state left behind would show.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { record } from "sheep-and-wolves";
import { LANGUAGES } from "../../www/core/languages.js";
import { STRATEGIES } from "../../www/core/log.js";
import { listingOf, statementRows } from "../../www/core/program.js";
import { cases } from "../support/cases.js";
import { listingSource, needs, outputLines } from "../support/listings.js";

const TREES = [{ info: [0], edges: [], best: 1 }, ...cases("answers").filter(({ calls }) => calls <= 3000)];

const folder = mkdtempSync(join(tmpdir(), "listings-"));
after(() => rmSync(folder, { recursive: true }));

const braces = (list) => JSON.stringify(list).replaceAll("[", "{").replaceAll("]", "}");
const forEachTree = (write) => TREES.map(write).join("\n");

/** For each language: how to print a word, and how to run a listing on TREES, a line of output each. */
const RUNNERS = {
  python: {
    program: "python3",
    say: (word) => `print(${word}, end=" ")`,
    run(source) {
      const main = forEachTree(({ info, edges }) => `print(solution(*${JSON.stringify([info, edges])}))`);
      return outputLines("python3", ["-"], { input: `${source}\n${main}` });
    },
  },
  javascript: {
    program: process.execPath,
    say: (word) => `words.push(${word})`,
    run(source) {
      const main = forEachTree(
        ({ info, edges }) =>
          `words = []; words.push(solution(...${JSON.stringify([info, edges])})); console.log(words.join(" "));`,
      );
      return outputLines(process.execPath, ["-"], { input: `${source}\nlet words;\n${main}` });
    },
  },
  java: {
    program: "javac",
    say: (word) => `Main.out.append(${word}).append(" ")`,
    run(source) {
      const main = forEachTree(
        ({ info, edges }) => `print(one.solution(new int[]${braces(info)}, new int[][]${braces(edges)}));`,
      );
      writeFileSync(join(folder, "Solution.java"), source);
      writeFileSync(
        join(folder, "Main.java"),
        `class Main {
          static StringBuilder out = new StringBuilder();
          static void print(int answer) { System.out.println(out.append(answer)); out.setLength(0); }
          public static void main(String[] args) { Solution one = new Solution(); ${main} }
        }`,
      );
      outputLines("javac", ["Solution.java", "Main.java"], { cwd: folder });
      return outputLines("java", ["-cp", folder, "Main"]);
    },
  },
  cpp: {
    program: "g++",
    say: (word) => `printf("%d ", int(${word}))`,
    run(source) {
      const main = forEachTree(
        ({ info, edges }) => `printf("%d\\n", solution(${braces(info)}, ${braces(edges)}));`,
      );
      writeFileSync(join(folder, "main.cpp"), `#include <cstdio>\n${source}\nint main() { ${main} }`);
      outputLines("g++", ["-std=c++17", "-Wall", "-Werror", "-o", "main", "main.cpp"], { cwd: folder });
      return outputLines(join(folder, "main"), []);
    },
  },
};

/** Makes each recursive call print the node that it enters, and -1 when it is back. */
function withCallsPrinted(source, language) {
  const { say } = RUNNERS[language];
  return source.replace(/(?<!def |void |function )dfs\((?!\d, \d, \d|0, |1, 0)(.*)\);?$/gm, (call, args) => {
    const node = args.startsWith("next_loc") ? "next_loc" : "child";
    const statements = [say(node), call.replace(/;$/, ""), say(-1)].join("; ");
    return language === "python" ? statements : `{ ${statements}; }`;
  });
}

/** What such a listing should print, going by the core. */
function expectedOutput(tree, strategy) {
  const log = record(tree, strategy);
  const words = [];
  for (let step = 1; step < log.steps - 1; step++) {
    const { event, node } = log.at(step);
    if (event === "enter") words.push(node);
    if (event === "leave") words.push(-1);
  }
  log.free();
  return [...words, tree.best].join(" ");
}

test("the listings are tried on a good number of trees", () =>
  assert.ok(TREES.length > 50, `${TREES.length}`));

for (const strategy of STRATEGIES) {
  const expected = TREES.map((tree) => expectedOutput(tree, strategy));
  const { statements } = listingOf(strategy);

  for (const language of Object.keys(LANGUAGES)) {
    const source = listingSource(strategy, language);
    const { program, run } = RUNNERS[language];

    test(`${strategy} in ${language} makes the core's calls and gives the answer`, needs(program), () => {
      const printed = run(withCallsPrinted(source, language));
      assert.equal(printed.length, TREES.length);
      for (const [index, line] of printed.entries()) {
        assert.equal(line, expected[index], `on ${JSON.stringify(TREES[index])}`);
      }
    });

    test(`${strategy} in ${language} has the outline's statements, and fits the panel`, () => {
      const python = textsOfStatements(listingSource(strategy, "python"));
      const texts = textsOfStatements(source);
      assert.equal(texts.length, statements.length);
      // The Python lines are checked against a real trace. Here, the others say what Python says.
      for (const [position, text] of texts.entries()) {
        const missing = (python[position].match(TELLING_WORDS) ?? []).filter((word) => !text.includes(word));
        assert.deepEqual(missing, [], `${text} should match ${python[position]}`);
      }
      assert.ok(source.split(/\r?\n/).every((row) => row.length <= 58));
    });
  }
}

const TELLING_WORDS =
  /\b(if|while|return|continue|dfs|solution|child|parents?|n?sheep|n?wolf|wolves|best|max_?[sS]heep|visited|path|seen|mask|grown|useful|up|used|rest|can_go|num2edges|adjList)\b/g;

function textsOfStatements(source) {
  const rows = source.split(/\r?\n/);
  return statementRows(source).map((lines) => lines.map((row) => rows[row]).join(" "));
}
