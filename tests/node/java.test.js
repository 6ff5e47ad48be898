// What the Java runtime does that the JDK cannot judge: declining, notes, limits, traces and the command.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { checkFile } from "../../bin/check/file.js";
import { auditLibrary } from "../../pkg/java.js";
import { javaHarness } from "../../www/check/java/harness.js";
import { COMMAND } from "../support/command.js";
import { JAVA_FOLDER, PAIR, runOnJdk, WITHOUT_JDK } from "../support/java.js";
import { listingSource } from "../support/listings.js";
import { sample } from "../support/solutions.js";
import { readTrace } from "../support/trace-reader.js";

const BUDGET = { steps: 100_000, words: 2_000_000, items: 64 };

/** The members are on line 3, and the body starts on line 5. */
const solution = (body, members = "", imports = "") => `import java.util.*; ${imports}
class Solution {
  ${members}
  public int solution(int[] info, int[][] edges) {
    ${body}
  }
}`;

/** Its greeting, and then its reply to each request. */
function replies(source, requests = [{}], limits = {}) {
  const { greeting, run, free } = javaHarness(source, limits);
  const outcomes = run ? requests.map((request) => run({ ...PAIR, limit: 60_000, ...request })) : [];
  free?.();
  return [greeting, ...outcomes];
}

const lastReply = (...given) => replies(...given).at(-1);

test("every method of the library compiles, is the JDK's, and leaves none unlisted", {
  skip: WITHOUT_JDK,
}, () => {
  const members = auditLibrary();
  assert.doesNotMatch(members, /^!/m);
  const table = readFileSync(new URL("../../src/java/library/absent.txt", import.meta.url), "utf8");
  const rows = (text) =>
    new Map(
      text
        .trim()
        .split("\n")
        .map((row) => row.split(": ")),
    );
  const [listed, lacking] = [rows(table), runOnJdk("Absent.java", [], members)];
  assert.deepEqual(lacking.match(/^!.*/gm), null);
  const everywhere = new Set([...listed.values()].join(" ").split(" "));
  for (const [owner, names] of rows(lacking)) {
    // A later JDK may have moved a member up to a supertype.
    const known = /[A-Z]/.test(owner) ? everywhere : new Set(listed.get(owner).split(" "));
    assert.deepEqual(
      names.split(" ").filter((name) => !known.has(name)),
      [],
      owner,
    );
  }
});

test("what is not covered is declined by name and line", () => {
  const cases = [
    ["new Scanner(System.in);", "java.util.Scanner"],
    ["java.math.BigInteger.ONE.intValue();", "java.math.BigInteger"],
    ["Collections.rotate(new ArrayList<>(), 1);", "Collections.rotate"],
    ["List.of(1).getLast();", "List.getLast"],
    ["new Thread(() -> {}).start();", "java.lang.Thread"],
    ["synchronized (this) {}", "synchronized"],
    ['"a b".split("\\\\s+");', "the regular expression \\s+"],
    ['try { String.format("%e", 1.0); } catch (Throwable any) {}', "the format %e"],
  ];
  for (const [body, message] of cases)
    assert.deepEqual(lastReply(solution(`${body} return 1;`)).fault, {
      cause: "unsupported",
      message,
      line: 5,
    });
});

test("what only a main or a test needs is left out, and its lines are named", () => {
  const members = `static Scanner in = new Scanner(System.in);
    static int read() { return in.nextInt(); }
    public static void main(String[] args) { System.out.println(read()); }
    @Test void example() { assertEquals(1, solution(null, null)); }`;
  const imports = "import org.junit.jupiter.api.Test; import static org.junit.jupiter.api.Assertions.*;";
  const [greeting, { got }] = replies(solution("return 1;", members, imports));
  assert.deepEqual([greeting.dropped, got], [[1, 3, 4, 6], 1]);
  assert.deepEqual(lastReply(solution("return read();", members, imports)).fault.cause, "unsupported");
  const wrongMain = 'public static void main(String[] args) { int x = "1"; }';
  assert.deepEqual(lastReply(solution("return 1;", wrongMain)).fault, {
    cause: "syntax",
    line: 3,
    message: "incompatible types: String cannot be converted to int",
  });
});

test("anything newer than Java 14 is a note", () => {
  const [{ notes }] = replies(
    solution("return List.of(1).stream().toList().size();", "record Pair(int a) {}"),
  );
  assert.deepEqual(notes, [
    { kind: "newer", line: 3, name: "record", version: "16" },
    { kind: "newer", line: 5, name: "Stream.toList", version: "16" },
  ]);
});

test("each case has fresh statics, and costs the same work", () => {
  const [, first, second, third] = replies(solution("return ++runs;", "static int runs = 4;"), [{}, {}, {}]);
  assert.deepEqual([first.got, second.got], [5, 5]);
  assert.ok(second.time > 0 && second.time === third.time);
});

test("garbage is collected, and what is kept fills the memory", () => {
  const making = (keep) =>
    solution(`Map<Integer, int[]> kept = new HashMap<>();
      for (int i = 0; i < 20000; i++) kept.put(${keep}, new int[1000]);
      int sum = 0; for (int key : kept.keySet()) sum += key + kept.get(key).length; return sum;`);
  assert.equal(lastReply(making("i % 300"), [{}], { megabytes: 16 }).got, 344_850);
  const { cause, line } = lastReply(making("i"), [{}], { megabytes: 16 }).fault;
  assert.deepEqual([cause, line], ["memory", 6]);
});

test("an endless loop times out with its output, and the runtime goes on", () => {
  const source = solution('System.out.print("in"); while (info.length == 2) {} return 1;');
  const [, endless, next] = replies(source, [{ limit: 20 }, { info: [0], edges: [] }]);
  assert.deepEqual([endless.timedOut, endless.printed, next.got], [true, "in", 1]);
});

test("deep or huge source is refused, and what is allowed fits the stack", () => {
  const shapes = [
    (n) => `return ${"(".repeat(n)}1${")".repeat(n)};`,
    (n) => `return info[0]${" + info[0]".repeat(n)};`,
    (n) => `return ${"Math.abs(".repeat(n)}1${")".repeat(n)};`,
    (n) => `${"if (info == null) return 0; else ".repeat(n)}return 1;`,
    (n) => `${"{".repeat(n)}${"}".repeat(n)} return 1;`,
    (n) => `return new StringBuilder()${".append(1)".repeat(n)}.length();`,
    (n) => `${"List<".repeat(n)}Integer${">".repeat(n)} deep; return 1;`,
    (n) => `Object deep = ${"List.of(".repeat(n)}1${")".repeat(n)}; return 1;`,
    (n) =>
      `${"Runnable r = () -> {"
        .replace("r =", "r# =")
        .repeat(n)
        .replace(/#/g, (_, at) => at)}${"};".repeat(n)} return 1;`,
    (n) => `${"try { if (info == null) return 0; } finally {".repeat(n)}${"}".repeat(n)} return 1;`,
  ];
  for (const shape of shapes) {
    assert.equal(typeof lastReply(solution(shape(5))).got, "number", shape(2));
    for (const depth of [80, 120, 240, 20_000]) {
      const { got, fault } = lastReply(solution(shape(depth)));
      assert.ok(typeof got === "number" || fault.cause === "unsupported", `${depth}: ${shape(2)}`);
    }
  }
});

test("damaged source gets an answer", () => {
  const sources = [
    listingSource("path", "java"),
    ...readFileSync(join(JAVA_FOLDER, "snippets.txt"), "utf8")
      .split("\n")
      .filter((line) => line.length > 400)
      .map((line) =>
        solution(
          `${line.split(" @@ ")[0]} return 0;`,
          `static void p(Object o) {} ${line.split(" @@ ")[1] ?? ""}`,
          "import java.util.function.*; import java.util.stream.*;",
        ),
      ),
  ];
  let state = 1 + Number(process.env.JAVA_SEED ?? 0);
  const below = (end) => {
    state = (state * 48271) % 2147483647;
    return state % end;
  };
  const causes = new Set();
  for (let round = 0; round < 250; round++) {
    const tokens = sources[below(sources.length)].match(/\w+|\s+|./g);
    const at = below(tokens.length);
    const alike = tokens.filter((token) => /\w/.test(token) === /\w/.test(tokens[at]));
    tokens[at] = alike[below(alike.length)];
    causes.add(lastReply(tokens.join(""), [{ limit: 20, trace: BUDGET }], { megabytes: 32 }).fault?.cause);
  }
  assert.ok(causes.has("syntax") && causes.has(undefined));
});

/** Also checks that the traced run ends as the plain one does. */
function traced(source, budget = BUDGET) {
  const [, plain, outcome] = replies(source, [{}, { trace: budget }]);
  assert.deepEqual([outcome.got, outcome.fault, outcome.printed], [plain.got, plain.fault, plain.printed]);
  return readTrace(outcome.trace);
}

test("a trace has each line, call and throw, with the variables before it", () => {
  const { steps, printed } = traced(
    solution(
      `int later;
      for (int animal : info)
        total += animal;
      System.out.print(later = total);
      return at(info, 2);`,
      "int total; int at(int[] all, int index) { all[0] = 7; return all[index]; }",
    ),
  );
  assert.deepEqual(
    steps.map(({ event, line }) => `${event} ${line}`).join(),
    "call 4,line 5,line 6,line 7,line 6,line 7,line 6,line 8,line 9,call 3,line 3,throw 3,throw 9",
  );
  assert.deepEqual(Object.keys(steps[3].frames[1]), ["info", "edges", "animal"]);
  const [globals, outer, inner] = steps.at(-2).frames;
  assert.deepEqual(
    [globals, outer.later, outer.info.items, inner.index, printed],
    [{ total: 1 }, 1, [7, 1], 2, "1"],
  );
});

test("a trace shows each container as the program sees it, after every change", () => {
  const kinds = [
    "ArrayList",
    "LinkedList",
    "Stack",
    "ArrayDeque",
    "PriorityQueue",
    "HashSet",
    "LinkedHashSet",
    "TreeSet",
  ];
  for (const kind of kinds) {
    const { steps, printed } = traced(
      solution(`Collection<Integer> inner = new ${kind}<>(); Map<String, Object[]> outer = new HashMap<>(Map.of("key", new Object[] {inner}));
        for (int i = 0; i < 40; i++) { if (!inner.remove(i * i % 23 * 16)) inner.add(i * i % 23 * 16); byte[] garbage = new byte[1 << 18];
          System.out.println(inner);
        } return 0;`),
    );
    const shown = steps
      .filter(({ line }) => line === 7)
      .map(({ frames }) => frames[1].outer.items[0][1].items[0]);
    assert.deepEqual(
      shown.map(({ items }) => items),
      printed.trim().split("\n").map(JSON.parse),
      kind,
    );
    assert.equal(shown[0].type, kind);
  }
});

test("a trace shows tables, objects and cycles, runs no toString, and is cut at its budget", () => {
  const members =
    "static class Node { Node next = this; char mark = 'a'; public String toString() { throw new Error(); } }";
  const body = `int[] memo = new int[1 << 17]; Arrays.fill(memo, -1); Node node = new Node(); BitSet bits = new BitSet();
    memo[9] = 4; bits.set(70);
    memo[5] = 2; memo[9] = -1;
    return 0;`;
  const { memo, node, bits } = traced(solution(body, members)).steps.at(-1).frames[1];
  assert.deepEqual(memo, { type: "int[]", length: 131072, fill: -1, count: 1, entries: [[5, 2]] });
  assert.deepEqual(node, { type: "Node", fields: { next: { opaque: "…" }, mark: "a" } });
  assert.deepEqual(bits.items, [70]);

  const endless = solution("while (true) try { info[0]++; } catch (Throwable any) {}");
  const { trace, timedOut } = lastReply(endless, [{ trace: { ...BUDGET, steps: 50 } }]);
  const { steps, isCut } = readTrace(trace);
  assert.deepEqual([timedOut, isCut, steps.length], [true, true, 50]);
});

test("the command needs only Node, and asks a JDK only about what it declines", async (t) => {
  const check = (path, env) =>
    JSON.parse(spawnSync(process.execPath, [COMMAND, "check", path, "--json"], { env }).stdout);
  const { verdict, line, info } = check(sample("crashed/deep-chain.java").path, { PATH: "" });
  assert.deepEqual([verdict, line, info.length], ["crashed", 27, 14]);

  const folder = mkdtempSync(join(tmpdir(), "java-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const declined = join(folder, "Solution.java");
  writeFileSync(declined, solution("return java.math.BigInteger.ONE.intValue();"));
  assert.equal(check(declined, { PATH: "" }).cause, "unsupported");
  if (!WITHOUT_JDK) assert.equal((await checkFile(declined)).verdict, "wrong");
});
