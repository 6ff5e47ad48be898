// Runs Java sources on the interpreter, and on the real JDK for comparison.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { initSync } from "../../pkg/java.js";
import { javaHarness } from "../../www/check/java/harness.js";

initSync({ module: readFileSync(new URL("../../pkg/java_bg.wasm", import.meta.url)) });

export const JAVA_FOLDER = fileURLToPath(new URL("../java/", import.meta.url));
export const PAIR = { info: [0, 1], edges: [[0, 1]] };

const version = /^javac (\d+)/.exec(spawnSync("javac", ["-version"], { encoding: "utf8" }).stdout ?? "")?.[1];
/** For `skip`. Other versions word some messages otherwise, and accept other programs. */
export const WITHOUT_JDK = version !== "17" && "it needs JDK 17";

/** Runs one of the programs in tests/java. */
export function runOnJdk(name, args, input) {
  const options = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Xmx512m",
    "-Duser.language=en",
  ];
  return execFileSync("java", [...options, join(JAVA_FOLDER, name), ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
}

/** Its line numbers stay as they are. */
const inPackage = (source, number) =>
  `package p${number}_; ${source.replace(/^\s*package [^;]+;/m, (line) => line.replace(/[^\n]/g, ""))}`;
const withoutPackage = (text) => text.replace(/\bp\d+_\./g, "");

/** For each `{ source, trees }`, its compile error or its outcome on each tree, from one start of the JVM. */
export function onJdk(programs) {
  const folder = mkdtempSync(join(tmpdir(), "oracle-"));
  try {
    programs.forEach(({ source, trees = [PAIR] }, number) => {
      writeFileSync(join(folder, `${number}.java`), inPackage(source, number));
      const lines = trees.map(({ info, edges }) => `${[info.length, ...info, ...edges.flat()].join(" ")}\n`);
      writeFileSync(join(folder, `${number}.txt`), lines.join(""));
    });
    const outcomes = programs.map(() => []);
    for (const reply of runOnJdk("Oracle.java", [folder]).trimEnd().split("\n")) {
      const [number, kind, line, ...texts] = reply.split(" ");
      const [text, printed] = [0, 1].map((at) =>
        withoutPackage(Buffer.from(texts[at] ?? "", "base64").toString()),
      );
      outcomes[number].push({ kind, line: Number(line), text, printed });
    }
    return outcomes;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The same, for one program on the interpreter. */
export function onInterpreter({ source, trees = [PAIR] }) {
  const { greeting, run, free } = javaHarness(inPackage(source, 0), { printed: 2 ** 24 });
  const replies = run ? trees.map((tree) => run({ ...tree, limit: 60_000 })) : [greeting];
  free?.();
  return replies.map(({ got, gotType, fault, printed = "" }) => {
    const text = fault?.message ?? (gotType === "string" ? got.slice(1, -1) : String(got));
    const kind = !fault
      ? "got"
      : ["exception", "recursion", "memory"].includes(fault.cause)
        ? "threw"
        : fault.cause;
    return { kind, line: fault?.line ?? 0, text: withoutPackage(text), printed: withoutPackage(printed) };
  });
}

/** Leaves out what docs/java.md says may differ, or what differs from one run of the JDK to the next. */
export function comparable({ kind, line, text, printed }) {
  if (text.includes("StackOverflowError")) return { kind, text };
  // javac has many ways to say that types do not fit, and names classes in full.
  if (kind === "syntax") return { kind, line };
  const plain = (words) =>
    words
      .replace(/(cannot be cast to class \S+) \(.*\)/g, "$1")
      .replace(/ because "<local\d+>" is null/g, "");
  return { kind, line, text: plain(text), printed: plain(printed).split("\n") };
}
