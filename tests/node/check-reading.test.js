// A solution's text as people save it, and the sentences about it.
import assert from "node:assert/strict";
import { test } from "node:test";
import "sheep-and-wolves";
import { checkSolution } from "../../www/check/check.js";
import { explain } from "../../www/check/explain.js";
import { failedLaunch } from "../../www/check/runner.js";
import { readSource, tidySource } from "../../www/check/source.js";
import { CHECK_TEXTS } from "../../www/texts/check.js";
import { listingSource } from "../support/listings.js";

const CODE = "def solution(info, edges):\n    return 1";
const fenced = (code, fence = "```") => `${fence}python\n${code}\n${fence}`;

test("a post gives the block that declares solution, in place or alone", () => {
  const posts = [
    `# 풀이\n\`def solution(info, edges)\`를 채우자. It's easy.\n${fenced("dfs(0)")}\n${fenced(CODE)}\n끝`,
    `설명\n${fenced(CODE, "~~~")}`,
    `설명\r\n\`\`\`py title="a"\r\n${CODE}`,
  ];
  for (const post of posts) {
    const line = post.split("\n").indexOf(CODE.split("\n")[0]) + 1;
    const { source, notes } = readSource(post);
    assert.equal(source.trimEnd(), "\n".repeat(line - 1) + CODE);
    assert.deepEqual(notes, [{ kind: "block", line }]);
    assert.equal(tidySource(post).source, `${CODE}\n`);
  }
});

test("a file whose docstring quotes a post is no post", () => {
  const { source, notes } = readSource(`"""\n${fenced("def solution(): pass")}\n"""\n${CODE}`);
  assert.deepEqual(notes, []);
  assert.ok(source.endsWith(CODE));
});

test("odd spaces and garbled bytes matter only outside comments and strings", () => {
  const kinds = (text) => readSource(text).notes.map(({ kind, line }) => `${kind} ${line}`);
  assert.deepEqual(kinds(`\ufeff# 전각\u3000공백\n${CODE}`), []);
  assert.deepEqual(kinds(CODE.replace("    ", "\u00a0 \u00a0 ")), ["spaces 2"]);
  assert.deepEqual(kinds(`${CODE}\nprint('\ufffd') # \ufffd`), ["encoding 3"]);
  assert.throws(() => readSource(`${CODE}\n\ufffd = 1`), { code: "SOURCE_NOT_TEXT", message: /CP949/ });
});

test("the size limit counts bytes", () => {
  assert.doesNotThrow(() => readSource("a".repeat(200_000)));
  assert.throws(() => readSource("양".repeat(66_667)), { code: "SOURCE_TOO_LARGE" });
});

test("a missing or extra brace is named, and one in a comment or a quote is not counted", async () => {
  const listing = `${listingSource("memo", "java")}// {\nclass A { char c = '{'; String s = "{"; }`;
  async function notesOn(source) {
    const result = await checkSolution(failedLaunch({ cause: "syntax" }), { source, language: "java" });
    return explain(result, CHECK_TEXTS.en).notes.join();
  }
  assert.equal(await notesOn(listing), "");
  assert.match(await notesOn(listing.replace("}", "")), /a } is missing/);
  assert.match(await notesOn(`${listing}}`), /a } is extra/);
});
