import assert from "node:assert/strict";
import { test } from "node:test";
import { STRATEGIES } from "sheep-and-wolves";
import { cleanSource, declaresSolution, detectLanguage } from "../../www/check/source.js";
import { listingSource } from "../support/listings.js";
import { SAMPLES } from "../support/solutions.js";

test("every listing and sample is known by its text", () => {
  const languages = { ".py": "python", ".js": "javascript", ".java": "java", ".cpp": "cpp" };
  for (const { name, source, extension } of SAMPLES)
    assert.equal(detectLanguage(source), languages[extension], name);
  for (const language of Object.values(languages)) {
    for (const strategy of STRATEGIES)
      assert.equal(detectLanguage(listingSource(strategy, language)), language);
  }
});

test("other languages, and code in comments, are told apart", () => {
  const sources = [
    [
      "kotlin",
      "class Solution {\n  fun solution(info: IntArray, edges: Array<IntArray>): Int { var a = 0 }\n}",
    ],
    ["other", "func solution(_ info:[Int], _ edges:[[Int]]) -> Int {\n  var best = 0\n}"],
    ["other", "public class Solution {\n  public int solution(int[] info, int[,] edges) {}\n}"],
    ["other", "def solution(info, edges)\n  info.size\nend\n"],
    ["java", "class Solution { int solution(int info[], int edges[][]) { var a = 0; } }"],
    [
      "java",
      "/*\ndef solution(info, edges):\n*/\nclass Solution { public int solution(int[] a, int[][] b) {} }",
    ],
    [
      "python",
      '"""\nfunction solution(info) {}\nvector<int>\n"""\ndef solution(info,\n    edges):\n  return 1 // 2',
    ],
    ["python", "# include every sheep\nsolution = lambda info, edges: 1"],
    ["python", "def solution(info, edges)\n    return 1"],
    ["javascript", "// public int solution(int[] info)\nsolution = (info, edges) => 1"],
    [
      "java",
      "class Solution { int solution(int[] a, int[][] b) {} void t() { var solution = new Solution(); } }",
    ],
    ["java", 'class A { int solution(int a[]) { String s = "function solution("; } }'],
    ["java", "class A { void run() { var solution = new A(); } }"],
    ["other", "using System;\nclass S { static void Main() { var solution = new S(); } }"],
    ["kotlin", "class S { fun solution(info: IntArray) = 0 }\nfun main() { var solution = S() }"],
    ["cpp", '#include "a.h"\nint main() { const auto solution = [](int a) { return a; }; }'],
    ["other", "func solution(_ info: [Int]) -> Int { 0 }\nlet solution = 1"],
    [
      "other",
      "object Solution {\n  def solution(info: Vector[Int], edges: Vector[Vector[Int]]): Int = {\n0 }\n}",
    ],
    ["other", "def solution(info: Vector[Int],\n  edges: Vector[Vector[Int]]): Int =\n  0"],
    ["other", "function solution(info: number[], edges: number[][]): number { return 1 }"],
    ["python", "def solution(info: list[int], edges: list[list[int]] = []) -> int:\n  return 1"],
    ["javascript", 'const solution = memo((vector) => vector < 2 && "int[]");'],
    [undefined, "양과 늑대"],
  ];
  for (const [language, source] of sources) assert.equal(detectLanguage(source), language, source);
});

test("a solution declares `solution`, and a tree written as code does not", () => {
  for (const { name, source } of SAMPLES)
    assert.equal(declaresSolution(source), !name.includes("no-solution"), name);
  for (const text of [
    "const info = [0, 1];\nconst edges = [[0, 1]];",
    "print(solution([0, 1], [[0, 1]]))",
    "var solution = new Solution(); solution.solution(new int[]{0, 1}, new int[][]{{0, 1}});",
  ])
    assert.ok(!declaresSolution(text), text);
});

test("cleaning keeps every line's number", () => {
  assert.equal(cleanSource("\ufeff```python\r\na\r\u00a0\u200bb\n```"), "\na\n b\n");
});
