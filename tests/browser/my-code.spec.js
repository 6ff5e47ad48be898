// A learner's own code: from the verdict to its line, in Watch, in links and in Compare.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { packSource } from "../../www/check/packed-source.js";
import { EXAMPLE_1 } from "../support/cases.js";
import { expectAccessible } from "../support/exchange.js";
import { listingSource } from "../support/listings.js";
import { MEMO_BY_COUNTS, MEMO_BY_NODES, MENDED, NO_UNDO } from "../support/my-solutions.js";
import { button, expectStep, linkTo, narration, node, open, PHONE, test } from "../support/watch.js";

const WHOLE_CHECK = { timeout: 300_000 };

// A runtime starts, and C++ compiles twice.
test.slow();

const editor = (page) => page.locator(".cm-content");
const markedLine = (page) => page.locator(".listing [aria-current]");
const outcome = (page) => page.locator(".outcome p");

async function type(page, source) {
  await editor(page).press("ControlOrMeta+a");
  await editor(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, source);
}

async function checkPasted(page, source) {
  await open(page, "./#mode=check");
  await type(page, source);
  await editor(page).press("Control+Enter");
  await expect(page.locator(".verdict")).toBeVisible(WHOLE_CHECK);
  await expect(page.locator(".diagnosis")).toBeVisible();
}

/** The verdict's lines hold `text`, and its one click leads to the same sentence in Watch. */
async function expectTakenTo(page, text, watchIt = "Watch it go wrong") {
  await expect(editor(page).locator(".faulty, .suspect").filter({ hasText: text })).toHaveCount(1);
  const sentence = await page.locator(".diagnosis p").textContent();
  await button(page, watchIt).click();
  await expect(narration(page)).toHaveText(sentence);
  await expect(page.locator(".listing :is(.faulty, .suspect)").filter({ hasText: text })).toHaveCount(1);
  await expect(markedLine(page)).toBeInViewport();
}

test("a pasted wrong solution is taken to its line, mended, and passes", async ({ page }) => {
  await checkPasted(page, MEMO_BY_COUNTS);
  await expect(page.locator(".diagnosis p")).toContainText("stored the same key in seen");
  const route = (await page.locator(".counterexample .route").textContent()).match(/\d+/g);
  for (const [place, label] of ["1st", "2nd", "3rd"].entries())
    await expect(page.locator(`.counterexample [data-node="${route[place]}"] .badge-label`)).toHaveText(
      label,
    );
  await expectAccessible(page);

  await expectTakenTo(page, "key in seen");
  const [missed] = (await page.locator(".move-key").textContent()).match(/\d+/);
  await expect(node(page, missed).locator(".hint")).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Flock from" })).toHaveValue(/nodes/);
  await expectAccessible(page);

  await button(page, "Edit this code").click();
  await type(page, MEMO_BY_NODES);
  await button(page, "Run this tree again, then check everything").click();
  await expect(page.locator(".retried")).toContainText("now gets its answer");
  // A busy machine may not finish the worst legal tree in time.
  await expect(page.locator(".verdict")).toHaveText(/^(Passed|Correct)$/, WHOLE_CHECK);
  await page.getByRole("navigation").getByRole("button", { name: "Watch" }).click();
  await expect(outcome(page)).toContainText("which is right for this tree");
});

test.describe("on a phone, in Korean", () => {
  test.use({ ...PHONE, locale: "ko-KR" });

  test("the fault, its line and its move are all on screen", async ({ page }) => {
    await checkPasted(page, NO_UNDO);
    await expect(page.locator(".diagnosis p")).toContainText(/[가-힣]/);
    await expectTakenTo(page, "seen[child] = true", "틀리는 순간 보기");
    await expect(page.locator(".move-key")).toContainText("2번 노드");
    await expect(node(page, 2)).toHaveClass(/lost/);
    for (const part of [".move-key b", ".narration", ".transport"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a link's code waits to be run, and is then stepped, stopped, edited and compared", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page);
  await expect(narration(page)).toBeVisible();
  expect(requests.filter((url) => /trace|my-code/.test(url))).toEqual([]);

  await open(page, linkTo(EXAMPLE_1, `&step=40&source=${await packSource(MENDED)}`));
  await expect(page.locator(".listing")).toContainText("seen[child] = false");
  await expect(narration(page)).toContainText("it does not run until you say so");
  await page.keyboard.press("Space");
  await expect(page.locator("iframe")).toHaveCount(0);
  await button(page, "Run this code").click();
  await expect(outcome(page)).toHaveText("Returns 5, which is right for this tree.");
  await expectStep(page, 40);

  await page.locator(".line-number").nth(11).click();
  await page.keyboard.press("n");
  await expect(markedLine(page)).toContainText("seen[child] = false");
  await expect(page.getByRole("group", { name: "Printed" })).toContainText("<b>into</b> 1");
  await page.getByRole("combobox", { name: "On the nodes" }).selectOption("info");
  await expect(node(page, 2).locator(".badge-label")).toHaveText("1");
  await page.getByRole("combobox", { name: "Flock from" }).selectOption("nothing");
  await expect(page.locator(".pasture .shepherd")).toHaveCount(0);
  await expect(page.locator(".call-facts")).toContainText(": go");
  await page.getByRole("combobox", { name: "Flock from" }).selectOption({ index: 1 });

  await button(page, "Edit").click();
  await node(page, 2).click();
  await button(page, "Make sheep").click();
  await expect(narration(page)).toHaveText(/^Returns [6-9], which is right/);
  await button(page, "Compare").click();
  const sets = (id) => page.locator(`tbody[data-strategy=${id}] .sets`);
  await expect(sets("mine")).toHaveText(await sets("frontier").textContent());
});

test("a listing becomes a solution of its own, which is named, kept and deleted", async ({ page }) => {
  await open(page, "./#mode=check");
  await type(page, "const mine = 1");
  await page.getByRole("navigation").getByRole("button", { name: "Watch" }).click();
  await button(page, "Edit this code").click();
  await expect(editor(page)).toContainText(listingSource("frontier", "python").split("\n")[0]);
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).not.toContainText("mine");

  await page.locator(".solution-name").click();
  const cards = page.locator(".solutions li");
  await cards.last().getByRole("textbox").fill("<i>First try</i>");
  await expectAccessible(page);
  await cards
    .first()
    .getByRole("button", { name: /^Delete/ })
    .click();
  await expect(cards).toHaveCount(1);
  await expect(page).toHaveURL(/mode=check/);
  await page.reload();
  await expect(page.locator(".solution-name")).toHaveText("<i>First try</i>");
  await expect(editor(page)).toHaveText("const mine = 1");
});

test("a C++ solution with a missing undo is taken to its line", async ({ page }) => {
  const source = listingSource("visited", "cpp").replace(/.*visited\[child\] = false;\n/, "");
  await checkPasted(page, source);
  await expectTakenTo(page, "visited[child] = true");
});

test("a Java solution with list.remove(node) is taken to its line", async ({ page }) => {
  await checkPasted(
    page,
    readFileSync(new URL("../java/solutions/crashed-46-remove-index.java", import.meta.url), "utf8"),
  );
  await expect(page.locator(".report")).toContainText("java.lang.IndexOutOfBoundsException");
  await expectTakenTo(page, ".remove(");
});

test("the Java listings are correct in the page", async ({ page }) => {
  await open(page, "./#mode=check");
  for (const strategy of ["memo", "edges"]) {
    await type(page, listingSource(strategy, "java"));
    await editor(page).press("Control+Enter");
    await expect(page.locator(".verdict")).toHaveText(
      strategy === "memo" ? "Passed" : "Correct",
      WHOLE_CHECK,
    );
  }
});
