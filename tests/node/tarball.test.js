// What a user gets from `npm pack`: installed in an empty folder, and run from there.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ROOT } from "../../scripts/run.js";
import { EXAMPLE_1 } from "../support/cases.js";
import { jsonLines, runCommand, servePage } from "../support/command.js";

const folder = mkdtempSync(join(tmpdir(), "sheep and 늑대 "));
const installed = join(folder, "node_modules/sheep-and-wolves");
const command = join(installed, "bin/sheep-and-wolves.js");
const run = (args, input) => runCommand(args, input, command);
const shell = process.platform === "win32";
const npm = (args) => execFileSync("npm", args, { cwd: folder, encoding: "utf8", stdio: "pipe", shell });

let packedBytes;

before(() => {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  // The build has been run already, and other tests are using it.
  const [{ filename, size }] = JSON.parse(npm(["pack", ROOT, "--json", "--ignore-scripts"]));
  packedBytes = size;
  npm(["install", `./${filename}`, "--prefer-offline", "--no-audit", "--no-fund"]);
});

after(() => rmSync(folder, { recursive: true, force: true }));

test("it holds no Rust and no build scripts, and links its command", () => {
  const expected = ["LICENSE", "bin", "dist", "docs", "package.json", "pkg", "www"];
  assert.deepEqual(
    readdirSync(installed)
      .filter((name) => name !== "README.md")
      .sort(),
    expected,
  );
  assert.match(npm(["exec", "--offline", "--", "sheep-and-wolves", "--version"]), /^\d+\.\d+\.\d+/);
});

test("with Pyodide and Clang in it, it is under 40 MB", () => {
  assert.ok(packedBytes < 40e6, `${packedBytes} bytes`);
});

test("it serves the page and its files", async (t) => {
  const address = await servePage(t, command);
  const [, script] = (await (await fetch(address)).text()).match(/<script[^>]* src="(.*?)"/);
  assert.match((await fetch(new URL(script, address))).headers.get("content-type"), /javascript/);
  const core = readdirSync(join(installed, "dist/assets")).find((name) => /^core.*\.wasm$/.test(name));
  assert.equal((await fetch(`${address}assets/${core}`)).headers.get("content-type"), "application/wasm");
});

test("it solves and traces", () => {
  const example = JSON.stringify(EXAMPLE_1);
  assert.equal(JSON.parse(run(["solve", "-", "--json"], example).stdout).best, 5);
  assert.equal(jsonLines(run(["trace", "-"], example).stdout).at(-1).calls, 334);
});

test("it checks", () => {
  for (const [name, source] of Object.entries({
    "wrong.js": "function solution(info, edges) { return 1; }",
    "wrong.py": "def solution(info, edges):\n    return 1\n",
  })) {
    writeFileSync(join(folder, name), source);
    const { status, stdout, stderr } = run(["check", join(folder, name), "--json"]);
    assert.equal(status, 1, stderr);
    const { verdict, info, expected } = JSON.parse(stdout);
    assert.deepEqual({ verdict, info, expected }, { verdict: "wrong", info: [0, 0], expected: 2 });
  }
});

test("it is imported by name, with types that catch a mistake", () => {
  const program = `
    import { parse, record, solve } from "sheep-and-wolves";
    const [tree] = parse("[0,0,1], [[0,1],[0,2]]");
    console.log(solve(tree).best, record(tree, "memo").at(0).event);
    // @ts-expect-error
    const mistake = () => record(tree, "greedy");`;
  writeFileSync(join(folder, "use.js"), program);
  assert.equal(execFileSync(process.execPath, ["use.js"], { cwd: folder, encoding: "utf8" }), "2 enter\n");

  copyFileSync(join(folder, "use.js"), join(folder, "typed.ts"));
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"];
  const { status, stdout } = spawnSync("tsc", options, { cwd: folder, encoding: "utf8", shell });
  assert.deepEqual({ status, stdout }, { status: 0, stdout: "" });
});

test("its entry for browsers works where a bundler has left the .wasm files behind", () => {
  const moved = join(folder, "moved");
  const filter = (path) => !path.endsWith(".wasm");
  for (const part of ["pkg", "www"])
    cpSync(join(installed, part), join(moved, part), { recursive: true, filter });
  const program = `
    import { parse, solve } from "./moved/www/core/browser.js";
    console.log(solve(parse("[0,0,1], [[0,1],[0,2]]")[0]).best);`;
  const args = ["--input-type=module", "--eval", program];
  assert.equal(execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" }), "2\n");
});
