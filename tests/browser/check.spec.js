import { expect } from "@playwright/test";
import { WORST_TREE } from "../support/cases.js";
import { check, editor, openCheck, paste, report, treeIn, type, WHOLE_CHECK } from "../support/check.js";
import { expectAccessible, expectTree, OTHER, SMALL } from "../support/exchange.js";
import { listingSource } from "../support/listings.js";
import { naiveAnswer, sample } from "../support/solutions.js";
import { button, narration, PHONE, test } from "../support/watch.js";

test("JavaScript that fills the memory ends its sandbox, not the page", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  // Each death is noticed only once its case has timed out.
  test.slow();
  // The usual 4 GB can take longer to fill than a case may run.
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, "--js-flags=--max-old-space-size=256"],
  });
  try {
    const context = await browser.newContext({ baseURL });
    const [page, witness] = [await context.newPage(), await context.newPage()];
    await openCheck(page);
    await witness.goto("./");
    await type(page, sample("crashed/memory.js").source);
    // Playwright gives up on a page when any frame of it dies, so the page reports through storage.
    await page.evaluate(() => {
      setInterval(() => localStorage.setItem("report", document.querySelector(".report").textContent), 100);
      document.querySelector(".toolbar .primary").click();
    });
    await expect
      .poll(() => witness.evaluate(() => localStorage.report), { timeout: 2 * WHOLE_CHECK.timeout })
      .toMatch(/Crashed.*ran out of memory/s);
  } finally {
    await browser.close();
  }
});

test("a newcomer checks the sample and watches the best route of its counterexample", async ({
  page,
  baseURL,
}) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request));
  const fetched = (pattern) => requests.some((request) => pattern.test(request.url()));
  await page.goto("./");
  await expect(button(page, "Check my code")).toBeVisible();
  expect(fetched(/assets\/check-.*js/)).toBe(false);

  await button(page, "Check my code").click();
  await button(page, "Try a flawed sample").click();
  await expect(editor(page)).toContainText("def solution");
  expect(fetched(/assets\/check-.*js/)).toBe(true);
  expect(fetched(/pyodide/)).toBe(false);
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toHaveText("Wrong answer", WHOLE_CHECK);
  expect(fetched(/pyodide\.asm\.wasm/)).toBe(true);
  expect(
    requests.filter(
      (each) =>
        !(each.url().startsWith(baseURL) || each.url().startsWith("blob:")) || each.method() !== "GET",
    ),
  ).toEqual([]);
  await expectAccessible(page);

  const { info } = await treeIn(report(page));
  await button(page, "Open this tree with its best route").click();
  await expect(page).toHaveURL(new RegExp(`info=${info.join("")}&`));
  await expect(narration(page)).toContainText(/route/);
  expect(page.url()).not.toContain("solution");
  await button(page, "Check my code").click();
  await expect(page.locator(".verdict")).toHaveText("Wrong answer");
  await editor(page).press("#");
  await expect(report(page)).toContainText("The code has changed");
  await expect(page.locator(".verdict")).toHaveCount(0);
  expect((await treeIn(report(page))).info).toEqual(info);
});

test("a plain search is correct, and its cost leads to Compare", async ({ page }) => {
  await openCheck(page);
  await check(page, listingSource("frontier", "python"), "Correct");
  await expect(page.locator(".lead")).toHaveText(/^Correct on all [\d,]+ trees tried\.$/);
  await expect(report(page)).toContainText("2,240,792,613 calls");
  await expect(page.locator(".memo")).toContainText("if mask in seen: return");
  expect(await treeIn(report(page))).toEqual({ ...WORST_TREE, expected: 17 });
  await button(page, "Compare the strategies on this tree").click();
  await expect(page).toHaveURL(/info=0{17}&.*mode=compare/);
});

for (const name of ["slow/endless-printing.js", "slow/endless-printing.py"]) {
  test(`Stop ends ${name}, and the next check works`, async ({ page }) => {
    await openCheck(page);
    await type(page, sample(name).source);
    await editor(page).press("Control+Enter");
    await expect(report(page)).toContainText("Looking for a wrong answer", WHOLE_CHECK);
    await button(page, "Stop").click();
    await expect(report(page)).toHaveText("Stopped.");
    await expect(page.locator("iframe")).toHaveCount(0);
    await expect.poll(() => page.workers().length).toBe(0);
    await check(page, sample("wrong/one-wolf-too-many.js").source, "Wrong answer");
  });
}

test("a download shows progress and can be stopped, and a failed one is not the code's fault", async ({
  page,
}) => {
  const held = [];
  await page.context().route("**/pyodide.asm.wasm", (route) => held.push(route));
  await openCheck(page);
  await type(page, sample("wrong/smallest.py").source);
  await button(page, "Check").click();
  await expect(page.getByRole("progressbar", { name: /Loading Python/ })).toHaveAttribute("value", /^0\.\d/);
  await expect.poll(() => held.length).toBe(1);
  await button(page, "Stop").click();
  await expect(report(page)).toHaveText("Stopped.");

  await button(page, "Check").click();
  await expect.poll(() => held.length).toBe(2);
  await held[1].fulfill({ status: 404 });
  await expect(report(page)).toContainText("could not be loaded");
});

test("the draft survives a reload, and does not run", async ({ page }) => {
  await openCheck(page);
  await type(page, "def solution(info, edges):\n    return 양");
  await expect(page).toHaveURL(/mode=check/);
  await page.reload();
  await expect(editor(page)).toContainText("return 양");
  await expect(report(page)).toContainText("only when you ask");
  expect(page.workers()).toEqual([]);
});

test("two tabs share one draft", async ({ page, context }) => {
  const second = await context.newPage();
  await openCheck(second);
  await openCheck(page);
  await type(page, "const mine = 1");
  await second.bringToFront();
  await expect(editor(second)).toHaveText("const mine = 1");
  await editor(second).press("End");
  await editor(second).press("2");
  await page.bringToFront();
  await expect(editor(page)).toHaveText("const mine = 12");
  await expect(page).toHaveURL(/mode=check/);
  await page.reload();
  await expect(editor(page)).toHaveText("const mine = 12");
});

test("a file dropped or opened, or code pasted beside the editor, leaves the last solution a click away", async ({
  page,
}) => {
  await openCheck(page);
  await type(page, "const mine = 1");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\ufeffdef solution(a, b):\r\n  return [0, 1], [[0, 1]]"], "풀이.py"));
    return transfer;
  });
  await report(page).dispatchEvent("drop", { dataTransfer });
  await expect(editor(page)).toContainText("def solution(a, b)");
  await button(page, "Go back to it").click();
  await expect(editor(page)).toHaveText("const mine = 1");

  await paste(page.locator("body"), "function solution() {}");
  await expect(editor(page)).toHaveText("function solution() {}");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  await (await chooser).setFiles({
    name: "big.py",
    mimeType: "text/plain",
    buffer: Buffer.alloc(200_001, " "),
  });
  await expect(page.getByRole("alert")).toContainText("at most 200 KB");
  await expect(editor(page)).toHaveText("function solution() {}");
});

test("a tree pasted or dropped beside the editor is opened, and the draft stays", async ({ page }) => {
  await openCheck(page);
  await type(page, "const mine = 1");
  async function expectOpened(tree) {
    await expectTree(page, tree);
    await button(page, "Check my code").click();
    await expect(editor(page)).toHaveText("const mine = 1");
  }
  await paste(page.locator("body"), "const info = [0, 0, 1];\nconst edges = [[0, 1], [0, 2]];");
  await expectOpened(SMALL);
  await paste(page.locator("body"), OTHER);
  await expectOpened(OTHER);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "tree.txt"));
    return transfer;
  }, SMALL);
  await report(page).dispatchEvent("drop", { dataTransfer });
  await expectOpened(SMALL);
});

test("a language that cannot run here gets trees to copy and to watch", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openCheck(page);
  await type(page, listingSource("visited", "python"));
  await expect(page.locator(".telling li").first()).toBeHidden();
  await type(page, "class Solution { fun solution(info: IntArray, edges: Array<IntArray>) = 1 }");
  await expect(report(page)).toContainText("This looks like Kotlin,");
  const cards = await page.locator(".telling li").all();
  expect(cards.length).toBeGreaterThan(6);
  for (const card of cards) {
    const tree = await treeIn(card);
    expect(tree.expected).toBe(naiveAnswer(tree));
  }
  await button(cards.at(-1), "Copy edges").click();
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(WORST_TREE.edges);
  await expect(cards.at(-1)).toContainText("may time out");
  await cards.at(-1).getByRole("button", { name: "Watch it" }).click();
  await expect(page).toHaveURL(/info=0{17}&/);
  await expect(narration(page)).toBeVisible();
});

async function openFiles(page, files) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  await (await chooser).setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
}

test("several files make one table, and a row opens its code with its verdict", async ({ page }) => {
  await openCheck(page);
  await type(page, "const mine = 1");
  await openFiles(page, {
    "10 <b>.js": sample("wrong/one-wolf-too-many.js").source,
    "2.js": listingSource("edges", "javascript"),
    "3.kt": "fun solution() = 1",
  });
  await expect(page.locator(".batch h2")).toHaveText("3 of 3 files checked", WHOLE_CHECK);
  await expect(page.locator(".batch tbody tr")).toHaveText([
    /^2\.js\s*Correct.*an estimate/,
    /^3\.kt\s*Cannot be checked here/,
    /^10 <b>\.js\s*Wrong answer\[0,1,0\], \[\[0,1\],\[1,2\]\]\s+answer 1, returned 2/,
  ]);
  await expect(editor(page)).toHaveText("const mine = 1");
  await expectAccessible(page);
  await button(page, "10 <b>.js").click();
  await expect(editor(page)).toContainText("function solution");
  await expect(page.locator(".verdict")).toHaveText("Wrong answer");
});

test("the editor holds the very text that is checked, and says what it made of a text", async ({ page }) => {
  await openCheck(page);
  const code = "function solution() {\n  return String(1);\n}";
  const lines = () => page.locator(".cm-line").allTextContents();
  await paste(page.locator("body"), code.replaceAll(" ", "\u00a0"));
  await expect.poll(lines).toEqual(code.split("\n"));

  await check(page, `# 양과 늑대\n\nDFS로 풀었다.\n\`\`\`js\n${code}\n\`\`\`\n끝.`, "Wrong answer");
  expect(await lines()).toEqual([...code.split("\n"), ""]);
  await expect(report(page)).toContainText("That is a string");

  await openFiles(page, { "cp949.js": Buffer.from(`// \xbe\xe7\n${code}`, "latin1") });
  await expect(page.getByRole("alert")).toContainText("CP949");
  await expect(page.locator(".verdict")).toHaveCount(0);
});

test("what a solution prints or throws stays text, and it cannot reach the page's storage", async ({
  page,
}) => {
  await openCheck(page);
  await check(
    page,
    'function solution() {\n  console.log("<img src=x>");\n  indexedDB.open("a");\n}',
    "Crashed",
  );
  await expect(page.locator(".printed")).toHaveText("<img src=x>");
  await expect(page.locator(".diagnosis")).toContainText("indexedDB is not defined");
  await button(page, "Line 3").click();
  await expect(editor(page)).toBeFocused();
  await expect(page.locator(".faulty")).toContainText("indexedDB");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(editor(page)).not.toBeFocused();
});

test.describe("on a phone, in Korean and in the dark", () => {
  test.use({ ...PHONE, locale: "ko-KR", colorScheme: "dark" });

  test("the verdict comes into view", async ({ page }) => {
    await page.goto("./#info=00&edges=0-1&mode=check");
    await paste(page.getByRole("textbox", { name: "내 풀이" }), sample("crashed/exception.js").source);
    await button(page, "검사하기").tap();
    await expect(page.locator(".lead")).toHaveText("이 트리에서 실행 중에 오류가 났어요.", WHOLE_CHECK);
    await expect(page.locator(".lead")).toBeInViewport();
    expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    await expectAccessible(page);
  });
});
