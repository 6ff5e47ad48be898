import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { checkFile } from "../../bin/check/file.js";
import { WORST_TREE } from "../support/cases.js";
import { COMMAND, jsonLines, runCommand } from "../support/command.js";
import { listingPath, needs } from "../support/listings.js";
import { naiveAnswer, SAMPLES, sample } from "../support/solutions.js";

function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "check-test-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const run = (args, env) =>
  new Promise((resolve) => {
    const options = { env: { ...process.env, ...env } };
    execFile(process.execPath, [COMMAND, "check", ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });

function assertResult(result, { verdict, details: { nodes, atMost, ...fields } }) {
  assert.deepEqual(result, { ...result, verdict, ...fields });
  if (nodes) assert.equal(result.info.length, nodes);
  if (atMost) assert.ok(result.info.length <= atMost, `${result.info.length} nodes`);
  if (verdict === "passed") assert.ok(result.tried >= 200);
  if (!result.info) return;
  assert.equal(result.expected, naiveAnswer(result));
  assert.notEqual(result.got, result.expected);
  assert.equal(result.route.filter((node) => result.info[node] === 0).length, result.expected);
}

// The files of a verdict share one command, and so each runtime's start.
for (const verdict of ["passed", "wrong", "crashed"]) {
  test(`the ${verdict} samples`, async (t) => {
    const samples = SAMPLES.filter((each) => each.verdict === verdict);
    const temporary = scratchFolder(t);
    const paths = samples.map(({ path }) => path);
    const { status, stdout } = await run([...paths, "--json"], { TMPDIR: temporary, LC_ALL: "C" });
    const results = jsonLines(stdout);
    for (const [index, each] of samples.entries())
      await t.test(each.name, () => assertResult(results[index], each));
    assert.equal(status, verdict === "passed" ? 0 : 1);
    assert.deepEqual(readdirSync(temporary), []);
  });
}

describe("slow solutions", { concurrency: 2 }, () => {
  for (const each of SAMPLES.filter(({ verdict }) => verdict === "slow")) {
    test(each.name, async () =>
      assertResult(await checkFile(each.path, { limits: { slow: 1000, patience: 300 } }), each),
    );
  }

  test("a plain search is correct first, and slow on the worst tree second", async () => {
    const { status, stdout } = await run([listingPath("visited", "javascript")]);
    assert.equal(status, 1);
    assert.match(
      stdout,
      /^Correct on all [\d,]+ trees tried\..*worst legal tree it would take .* an estimate/s,
    );
    assert.ok(stdout.includes(JSON.stringify(WORST_TREE.edges)));
    assert.match(stdout, /2,240,792,613 calls .* 1,456 distinct sets/);
    assert.match(stdout, /may well accept/);
    assert.match(stdout, /if \(seen\.has\(mask\)\) return;/);
  });
});

test("a wrong answer in words, from standard input", () => {
  const source = 'function solution(info) { console.log("a\\x1b[2J\\nb"); return info.length; }';
  const { status, stdout } = runCommand(["check", "-"], source);
  assert.equal(status, 1);
  assert.equal(
    stdout,
    `wrong: On this tree of 2 nodes the answer is 1, but your solution returned 2.

  info      [0,1]
  edges     [[0,1]]
  expected  1
  got       2
  route     0
  printed   a\ufffd[2J
            b

No smaller tree was found that fails this way.
`,
  );
});

test("Python needs no python3, and takes a file as Windows or a blog gives it", async (t) => {
  const each = sample("crashed/exception.py");
  const file = join(scratchFolder(t), "양과 늑대.PY");
  const indented = each.source.replace(/^(?=.)/gm, "  ");
  writeFileSync(file, `\ufeff${indented.replaceAll("\n", "\r\n").replaceAll("  ", "\u00a0 ")}`);
  assertResult(JSON.parse((await run([file, "--json"], { PATH: "" })).stdout), each);
});

test("bad input is refused with its cause", async (t) => {
  const folder = scratchFolder(t);
  const file = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const refusals = [
    [join(folder, "missing.py"), /no such file/],
    [folder, /directory/],
    [file("Solution.kt", "fun solution() = 1"), /must be \.py, \.js, \.java or \.cpp.*judge's own tests/],
    [file("large.js", `//${"양".repeat(67_000)}`), /at most 200 KB/],
    [file("wide.py", Buffer.from("\ufeffdef solution(): pass", "utf16le")), /save it as UTF-8/],
    [file("cp949.java", Buffer.from("class \xbe\xe7 {}", "latin1")), /perhaps CP949/],
  ];
  for (const [path, message] of refusals) {
    const { status, stdout, stderr } = await run([path], { PATH: "", CXX: "" });
    assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, path);
    assert.match(stderr, message);
  }
});

/** The live processes that inherited this temporary folder. */
function processesUsing(folder) {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const uses = readFileSync(`/proc/${pid}/environ`, "utf8").includes(`TMPDIR=${folder}`);
      return uses ? [readFileSync(`/proc/${pid}/cmdline`, "utf8")] : [];
    } catch {
      return [];
    }
  });
}

describe("nothing outlives an interrupted check", { skip: !existsSync("/proc/self/environ") }, () => {
  const moments = [
    [".js", "host.js", "SIGINT"],
    [".js", "host.js", "SIGKILL"],
    [".java", "Compile.java", "SIGTERM"],
    [".java", "Harness\0", "SIGINT"],
  ];
  for (const [extension, running, signal] of moments) {
    test(
      `${signal} during ${running.replace("\0", "")}`,
      needs(extension === ".java" ? "javac" : "node"),
      async (t) => {
        const folder = scratchFolder(t);
        // Only what the interpreter declines starts a JDK.
        const { source } = sample(`slow/endless-printing${extension}`);
        const file = join(scratchFolder(t), `endless${extension}`);
        writeFileSync(file, source.replace("System.out", "new java.io.PrintWriter(System.out)"));
        const args = [COMMAND, "check", file];
        const command = spawn(process.execPath, args, { env: { ...process.env, TMPDIR: folder } });
        const ended = once(command, "exit");
        while (command.exitCode === null && !processesUsing(folder).some((line) => line.includes(running)))
          await sleep(20);
        command.kill(signal);
        assert.deepEqual(await ended, [null, signal]);
        for (let tries = 0; tries < 200 && processesUsing(folder).length > 0; tries++) await sleep(50);
        assert.deepEqual(processesUsing(folder), []);
        assert.deepEqual(readdirSync(folder), []);
      },
    );
  }
});

for (const [extension, source, lines] of [
  [
    ".py",
    "def solution(info, edges):\n    return 0\n\nprint(solution([0], []))\nif __name__ == '__main__':\n    solution([0], [])\n",
    "line 4",
  ],
  [
    ".js",
    "function solution() {\n  return 0;\n}\nconst got = solution([0], []);\nconsole.log(got);\n",
    "lines 4, 5",
  ],
]) {
  test(`a ${extension} file is told which of its test calls were left out`, async (t) => {
    const file = join(scratchFolder(t), `solution${extension}`);
    writeFileSync(file, source);
    assert.ok((await run([file])).stdout.includes(`test calls were left out (${lines})`));
  });
}

test("many files make one table, and a bad one stops nothing", async (t) => {
  const missing = join(scratchFolder(t), "없음.py");
  const files = [sample("wrong/one-wolf-too-many.js").path, missing, sample("crashed/exception.js").path];
  const { status, stdout } = await run(files);
  const rows = stdout
    .trimEnd()
    .split("\n")
    .map((row) => row.split(/ {2,}/));
  assert.equal(status, 2);
  assert.deepEqual(
    rows.map(([file]) => file),
    ["File", ...files],
  );
  assert.deepEqual(rows[1].slice(1), [
    "Wrong answer",
    "[0,1,0], [[0,1],[1,2]]",
    "answer 1, returned 2 (Line 7)",
  ]);
  assert.match(rows[2].join(), /Cannot be checked here,.*no such file/);
  assert.match(rows[3].join(), /Crashed,.*Line 5: /);

  const json = await run([files[0], listingPath("memo", "javascript"), "--json"]);
  assert.equal(json.status, 1);
  assert.deepEqual(
    jsonLines(json.stdout).map(({ file, verdict }) => [file, verdict]),
    [
      [files[0], "wrong"],
      [listingPath("memo", "javascript"), "passed"],
    ],
  );
});

test("the command speaks Korean in a Korean locale", async () => {
  const korean = { LC_ALL: "ko_KR.UTF-8" };
  const { stdout } = await run([sample("wrong/one-wolf-too-many.js").path], korean);
  assert.match(stdout, /^오답: 노드가 3개인 이 트리의 정답은 1인데.*\n {2}정답 {6}1\n {2}반환값 {4}2\n/s);
  assert.match((await run(["missing.py"], korean)).stderr, /파일을 읽지 못했어요/);
  assert.match((await run([], korean)).stderr, /파일이 하나 이상 필요해요/);
});

test("a Markdown post is checked by its solution's block, with the post's own line numbers", async (t) => {
  const file = join(scratchFolder(t), "post.md");
  const post = (...blocks) =>
    ["# 양과 늑대", ...blocks.map((code) => `설명\n\`\`\`js\n${code}\n\`\`\``)].join("\n");
  const solution = "function solution() {\n  throw 1;\n}";
  writeFileSync(file, post("[0, 1]", solution));
  const result = JSON.parse((await run([file, "--json"])).stdout);
  assert.deepEqual([result.cause, result.notes], ["exception", [{ kind: "block", line: 8 }]]);
  for (const blocks of [[], [solution, solution]]) {
    writeFileSync(file, post(...blocks));
    assert.match((await run([file])).stderr, /keep only the code/);
  }
});
