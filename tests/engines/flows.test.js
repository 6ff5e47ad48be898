// The main flows in the engines of Firefox and Safari. tests/browser/ has the rest, in Chromium.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/run.js";
import { findProgram } from "../../scripts/setup.js";
import { servePage } from "../support/command.js";
import { startFirefox, startWebKit } from "./drivers.js";
import { Page } from "./page.js";

const ENGINES = [
  {
    name: "Firefox",
    start: startFirefox,
    program: process.env.FIREFOX_PATH || findProgram("firefox-esr", "firefox"),
  },
  {
    name: "WebKitGTK",
    start: startWebKit,
    program: findProgram("xvfb-run") && findProgram("WebKitWebDriver"),
  },
];

/** Each solution counts every sheep, wolves or no wolves. */
const LANGUAGES = {
  Python: "def solution(info, edges):\n    sheep = info.count(0)\n    return sheep\n",
  JavaScript:
    "function solution(info, edges) {\n  const sheep = info.filter((animal) => animal === 0).length;\n  return sheep;\n}\n",
  Java: "class Solution {\n    public int solution(int[] info, int[][] edges) {\n        int sheep = 0;\n        for (int animal : info) sheep += 1 - animal;\n        return sheep;\n    }\n}\n",
  "C++":
    "#include <algorithm>\n#include <vector>\nusing namespace std;\nint solution(vector<int> info, vector<vector<int>> edges) {\n    int sheep = count(info.begin(), info.end(), 0);\n    return sheep;\n}\n",
};

const SMALL = "#info=0100&edges=0-1,0-2,1-3";
const TREE = ".tree-source code";
const node = (number) => `.pasture [data-node="${number}"]`;
const exactly = (text) => new RegExp(`^${text.replace(/[[\]]/g, "\\$&")}$`);

const FLOWS = {
  async edit(page) {
    await page.open(SMALL);
    await page.button("Edit");
    await page.drag(node(3), node(2));
    await page.expectText(TREE, exactly("[0,1,0,0], [[0,1],[0,2],[2,3]]"));
    await page.button("Add child");
    await page.expectText(TREE, /\[3,4\]/);
    await page.press("Control+z");
    await page.expectText(TREE, exactly("[0,1,0,0], [[0,1],[0,2],[2,3]]"));
  },

  async step(page) {
    await page.open();
    await page.press("Right");
    await page.press("Right");
    await page.expectText("[data-counter=calls]", /^Calls 2\b/);
    await page.press("End");
    await page.expectText("[data-counter=calls]", /^Calls 334\b/);
    await page.press("Home");
    await page.expectText("[data-counter=calls]", /^Calls 1\b/);
    await page.press(" ");
    await page.expectText("[data-counter=calls]", /^Calls ([2-9]|\d\d+)\b/);
    const isPainted = await page.run(() => {
      const canvas = document.querySelector(".timeline canvas");
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    });
    assert.ok(isPainted);
  },

  async paste(page) {
    await page.open();
    await page.paste("info = [0, 0, 1]\nedges = [[0, 1], [0, 2]]");
    await page.expectText(TREE, exactly("[0,0,1], [[0,1],[0,2]]"));
  },
};

async function check(page, source, verdict) {
  await page.open();
  await page.button("Check my code");
  await page.click(".cm-content");
  await page.press("Control+a");
  await page.paste(source);
  await page.button("Check");
  await page.expectText(".verdict", /./, 240);
  assert.equal(await page.text(".verdict"), verdict);
}

for (const [language, source] of Object.entries(LANGUAGES)) {
  FLOWS[`check and watch ${language}`] = async (page) => {
    await check(page, source, "Wrong answer");
    await page.expectText(".report .test-case code", exactly("[0, 1, 0]"));

    await page.button(/^Watch (it go wrong|my code on this tree)$/);
    await page.expectText(TREE, exactly("[0,1,0], [[0,1],[1,2]]"));
    // Only a run that has arrived has variables.
    await page.expectText('[data-name="info"]', /0.*1.*0/s, 240);
    await page.press("Home");
    await page.expectText(".listing [aria-current]", /solution/);
    await page.press("End");
    await page.expectText('[data-name="sheep"] dd', /^2$/);
  };
}

/** Each engine writes its stacks in its own way, and has its own room for them. */
const CRASHES = {
  "JavaScript error": "function solution() {}\nconst info = [];\ninfo.count(0);",
  "JavaScript recursion": "function solution(info) {\n  const sheep = 0;\n  return solution(info) + 1;\n}",
  "Python recursion":
    "import sys; sys.setrecursionlimit(10**6)\ndef solution(a, b):\n    return max(solution(a, b) for _ in a)",
};

for (const [name, source] of Object.entries(CRASHES)) {
  FLOWS[`the line of a ${name}`] = async (page) => {
    await check(page, source, "Crashed");
    await page.expectText(".report :is(.diagnosis, .fault:has(button))", /Line 3/);
  };
}

for (const { name, start, program } of ENGINES) {
  const skip = !program && `${name} is not installed`;
  test(name, { skip }, async (t) => {
    const driver = await start(program);
    t.after(driver.close);
    const page = new Page(driver, await servePage(t));
    for (const [flow, run] of Object.entries(FLOWS)) {
      if (!flow.includes(process.env.FLOW ?? "")) continue;
      await t.test(flow, async () => {
        try {
          await run(page);
          assert.deepEqual(await page.errors(), []);
        } catch (error) {
          mkdirSync(join(ROOT, "test-results"), { recursive: true });
          writeFileSync(
            join(ROOT, "test-results", `${name} ${flow}.png`),
            await driver.screenshot(),
            "base64",
          );
          throw error;
        }
      });
    }
  });
}
