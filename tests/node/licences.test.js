import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "smol-toml";
import { ROOT } from "../../scripts/run.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const notices = read("dist/licences.txt");
const isListed = (name) => notices.includes(`\n${name} `);

test("every package that the page imports has its notice, word for word", () => {
  const files = readdirSync(join(ROOT, "www"), { recursive: true }).filter((name) => name.endsWith(".js"));
  const imports = files.flatMap((name) => [
    ...read(`www/${name}`).matchAll(/^import [^"]*"((?:@[\w-]+\/)?\w[\w-]*)["/]/gm),
  ]);
  const packages = new Set(imports.map(([, name]) => name));
  assert.ok(packages.size > 8);
  // d3-zoom brings d3-ease along.
  assert.deepEqual(
    [...packages, "d3-ease"].filter((name) => !isListed(name)),
    [],
  );
  assert.ok(notices.includes(read("node_modules/lit-html/LICENSE").trim()));
});

test("every crate that is linked has its notice, and the tests' crates have none", () => {
  const crates = Object.keys(parse(read("Cargo.toml")).dependencies);
  assert.deepEqual(
    crates.filter((name) => !isListed(name)),
    [],
  );
  assert.ok(!isListed("proptest"));
});

test("the runtimes are there with their sources and licences", () => {
  const { version } = JSON.parse(read("node_modules/pyodide/package.json"));
  const expected = [
    `CPython, in pyodide ${version}`,
    "https://github.com/pyodide/pyodide",
    "Mozilla Public License Version 2.0",
  ];
  for (const text of expected) assert.ok(notices.includes(text), text);
  assert.ok(!notices.includes(ROOT));
});
