import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { record } from "sheep-and-wolves";
import { cases, EXAMPLE_1, WORST_TREE } from "../support/cases.js";
import { COMMAND, jsonLines, runCommand, servePage } from "../support/command.js";

const EXAMPLE = JSON.stringify(EXAMPLE_1);
const WORST = JSON.stringify(WORST_TREE);

test("--help names every command, and --version is the package's", () => {
  const help = runCommand(["solve", "--help"]);
  assert.equal(help.status, 0);
  assert.match(help.stdout, /--port.*solve.*trace.*check/s);
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
  assert.deepEqual(runCommand(["--version"]), { status: 0, stdout: `${version}\n`, stderr: "" });
});

test("solve reads a file of trees and gives each reference answer", () => {
  const file = fileURLToPath(new URL("../cases/answers.jsonl", import.meta.url));
  const { status, stdout } = runCommand(["solve", file, "--json"]);
  const essentials = ({ info, edges, best }) => ({ info, edges, best });
  assert.deepEqual(jsonLines(stdout).map(essentials), cases("answers").map(essentials));
  assert.equal(status, 0);
});

test("solve says when a tree is outside the contest's range", () => {
  assert.match(runCommand(["solve", "-"], "[0], []").stdout, /1 node, outside the contest's 2 to 17/);
});

test("solve prints the good trees, reports each broken one, and exits 2", () => {
  const input = `[1,0], [[0,1]]\n${EXAMPLE}\n[0,0], [[0,-1]]`;
  const { status, stdout, stderr } = runCommand(["solve", "-", "--json"], input);
  assert.deepEqual(
    jsonLines(stdout).map(({ best }) => best),
    [5],
  );
  assert.match(stderr, /line 1, column 2: node 0 must be a sheep\n.*line 3, column 12: -1 is negative/);
  assert.equal(status, 2);
});

test("trace streams log.at", () => {
  const log = record(EXAMPLE_1, "visited");
  const all = Array.from({ length: log.steps }, (_, step) => log.at(step));
  const trace = (...args) =>
    jsonLines(runCommand(["trace", "-", "--strategy", "visited", ...args], EXAMPLE).stdout);
  assert.deepEqual(trace(), all);
  assert.deepEqual(trace("--from", "7", "--count", "3"), all.slice(7, 10));
  assert.deepEqual(trace("--from", `${log.steps - 2}`, "--count", "9"), all.slice(-2));
  assert.deepEqual(trace("--count", "0"), []);
});

test("trace reaches the last step of the worst legal tree, chosen among several", () => {
  const both = `${EXAMPLE}\n${WORST}`;
  const last = `${record(WORST_TREE).steps - 1}`;
  const [moment] = jsonLines(runCommand(["trace", "-", "--tree", "2", "--from", last], both).stdout);
  assert.deepEqual([moment.event, moment.calls, moment.best], ["leave", 2_240_792_613, 17]);
  assert.match(runCommand(["trace", "-", "--count", "1"], both).stderr, /the first of 2 trees/);
});

test("trace says where a log is cut", () => {
  const edges = Array.from({ length: 39 }, (_, index) => [index >> 1, index + 1]);
  const tree = { info: Array(40).fill(0), edges };
  const last = `${record(tree).steps - 1}`;
  const { status, stderr } = runCommand(["trace", "-", "--from", last], JSON.stringify(tree));
  assert.match(stderr, /the log is cut here/);
  assert.equal(status, 0);
});

test("a closed pipe ends an endless trace quietly", async () => {
  const child = spawn(process.execPath, [COMMAND, "trace", "-"]);
  child.stdin.end(WORST);
  await once(child.stdout, "data");
  child.stdout.destroy();
  assert.deepEqual(await Promise.all([text(child.stderr), once(child, "exit")]), ["", [0, null]]);
});

test("bad usage or input exits 2 with one line that names the cause", () => {
  for (const [args, cause, input = EXAMPLE] of [
    [["slove", "-"], /"slove" is not a command/],
    [["solve"], /solve takes one file/],
    [["solve", "-", "-"], /solve takes one file/],
    [["solve", "-", "--from", "1"], /solve does not take --from/],
    [["solve", "-", "--jsn"], /Unknown option '--jsn'/],
    [["solve", "no-such-file"], /cannot read no-such-file: no such file/],
    [["solve", "."], /cannot read \.: .*directory/],
    [["solve", "-"], /nothing to read/, ""],
    [["solve", "-"], /limit of 1 MB/, EXAMPLE.padEnd(2 ** 20 + 1)],
    [["solve", "-"], /save the file as UTF-8/, Buffer.from(`\ufeff${EXAMPLE}`, "utf16le")],
    [["solve", "-"], /"\ufffd" does not belong/, "[0,0,\x1b1], [[0,1],[0,2]]"],
    [["trace", "-", "--strategy", "greedy"], /one of frontier, visited/],
    [["trace", "-", "--from", "99999"], /step must be a whole number from 0 to/],
    [["trace", "-", "--from=-1"], /--from takes a whole number/],
    [["trace", "-", "--from", "-1"], /--from/],
    [["trace", "-", "--count", "1.5"], /--count takes a whole number/],
    [["trace", "-", "--tree", "2"], /from 1 to 1, not "2"/],
    [["--port", "70000"], /from 0 to 65535/],
  ]) {
    const { status, stdout, stderr } = runCommand(args, input);
    assert.match(stderr, cause);
    assert.match(stderr, /^sheep-and-wolves: .*\n$/);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
  }
});

test("serve gives the page and nothing else, and says when its port is taken", async (t) => {
  const address = await servePage(t);
  const page = await fetch(address, { headers: { range: "bytes=5-2" } });
  assert.equal(await page.text(), readFileSync(new URL("../../dist/index.html", import.meta.url), "utf8"));
  for (const path of ["package.json", "..%2fpackage.json", "%", "%00"]) {
    assert.equal((await fetch(address + path)).status, 404, path);
  }
  const second = runCommand(["--port", new URL(address).port]);
  assert.match(second.stderr, /cannot serve on port \d+: address already in use/);
  assert.equal(second.status, 2);
});
