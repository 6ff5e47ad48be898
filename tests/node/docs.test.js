// The examples in docs/package.md and docs/formats.md, run as they are printed.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as api from "sheep-and-wolves";
import { readLink, writeLink } from "../../www/state/link.js";
import { errors } from "../../www/texts/en/errors.js";
import { runCommand } from "../support/command.js";

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");

function blocks(name, language) {
  const found = [...page(name).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))];
  assert.ok(found.length > 0);
  return found.map(([, block]) => block);
}

test("every link between the pages leads to a file", () => {
  const folder = new URL("../../docs/", import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".md"));
  for (const name of ["../README.md", "../CHANGELOG.md", ...names]) {
    const file = new URL(name, folder);
    for (const [, target] of readFileSync(file, "utf8").matchAll(/\]\(([\w./-]+)[#)]/g))
      assert.ok(existsSync(new URL(target, file)), `${name}: ${target}`);
  }
});

test("each value shown in the module's examples is the real one", () => {
  for (const block of blocks("package", "js")) {
    const program = block
      .replace(/import (.*) from "sheep-and-wolves"/, "const $1 = api")
      .replace(/^(.*); \/\/ => (.*)$/gm, "check($1, $2);");
    let checked = 0;
    new Function("api", "check", program)(api, (actual, shown) => {
      assert.deepEqual(actual, shown);
      checked++;
    });
    assert.equal(checked, block.split("// =>").length - 1);
  }
});

test("the command prints what its examples show", () => {
  for (const example of blocks("package", "console").join("").split(/^\$ /m).slice(1)) {
    const [, input, args, shown] = example.match(/^echo '(.*?)' \| sheep-and-wolves (.*?)\n(.*)$/s);
    const { stdout, stderr } = runCommand(args.split(" "), input);
    assert.equal(stdout + stderr, shown);
  }
});

/** Only a program that misuses the module gets these, so the page has no words for them. */
const MISUSES = [
  "NOT_A_TREE",
  "NOT_A_STRING",
  "BAD_STEP",
  "BAD_CALL",
  "BAD_STRATEGY",
  "BAD_ARGUMENT",
  "LOG_FREED",
];

test("every error code in the source is documented, and worded if the page can show it", () => {
  const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const rust = ["src/tree.rs", "src/parse/error.rs", "src/wasm/core/log.rs"].map(source).join("");
  const script = ["core/tree", "core/log", "core/parse", "state/link"].map((name) =>
    source(`www/${name}.js`),
  );
  const codes = [
    ...[...rust.matchAll(/#\[error\(\s*".*?\)\]\s+(\w+)/gs)].map(([, name]) =>
      name.replace(/\B[A-Z]/g, "_$&").toUpperCase(),
    ),
    ...[...script.join("").matchAll(/coreError\(\s*"(\w+)"/g)].map(([, code]) => code),
  ];
  assert.ok(codes.length > 30);
  for (const code of codes) {
    assert.ok((page("package") + page("formats")).includes(`\`${code}\``), code);
    assert.equal(code in errors.byCode, !MISUSES.includes(code), code);
  }
});

test("each text shown in the formats page holds the tree that it says", () => {
  for (const text of blocks("formats", "text").flatMap((block) => block.split("\n\n"))) {
    assert.deepEqual(api.parse(text), api.parse("[0,0,1], [[0,1],[0,2]]"), text);
  }
});

test("each link shown in the formats page is written exactly so", () => {
  for (const link of blocks("formats", "link").join("").trim().split("\n")) {
    assert.equal(writeLink(readLink(link)), link);
  }
});
