import { expect } from "@playwright/test";
import { cases, EXAMPLE_1 } from "../support/cases.js";
import {
  asText,
  expectAccessible,
  expectTree,
  OTHER,
  paste,
  press,
  SMALL,
  visit,
} from "../support/exchange.js";
import { expectStep, test } from "../support/watch.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => visit(page));

const box = (page) => page.locator("#paste-text");
const cards = (page) => page.locator(".paste .tree-card");
const selection = (page) =>
  box(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const data = new DataTransfer();
    for (const text of contents) data.items.add(new File([text], "tree.txt"));
    return data;
  }, files);
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await expect(page.locator("body")).toHaveAttribute("data-drop-hint", /Drop the file/);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.locator("body")).not.toHaveAttribute("data-drop-hint");
}

test("every reference paste opens its tree, offers its trees, or says what is wrong", async ({ page }) => {
  let shown = asText(EXAMPLE_1);
  for (const { text, trees } of cases("pastes")) {
    await paste(page, text || " ");
    if (!trees) {
      await expect(page.locator(".problem")).toHaveCount(1);
      await press(page, "Close");
    } else if (trees.length > 1) {
      await expect(cards(page)).toHaveCount(trees.length);
      await cards(page).last().click();
    }
    if (trees) shown = asText(trees.at(-1));
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expectTree(page, shown);
  }
});

test("a paste can be undone, and one into a field is left to the field", async ({ page }) => {
  await paste(page, SMALL);
  await expectTree(page, SMALL);
  await page.keyboard.press("ControlOrMeta+Z");
  await expectTree(page, asText(EXAMPLE_1));

  await page.getByRole("textbox", { name: "Step", exact: true }).focus();
  await paste(page, "12");
  await page.keyboard.press("Enter");
  await expectStep(page, 12);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a broken tree is pointed at beside the good one, and nothing is lost", async ({ page }) => {
  await paste(page, `# 예제\r\n${SMALL}\r\n[0,0], [[0,-1]] <img src=x>\r\n[0,2], [[0,1]]`);
  const problems = page.locator(".problem");
  await expect(problems.first()).toContainText(/-1 is negative.*Line 3, column 12.*<img src=x>/s);
  await expect.poll(() => selection(page)).toBe("-1");
  await problems.last().click();
  expect(await selection(page)).toBe("2");
  await expect(cards(page)).toHaveCount(1);
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await expectTree(page, asText(EXAMPLE_1));
  await press(page, "한국어");
  await press(page, "붙여넣기");
  await expect(box(page)).toHaveValue(/^# 예제\n.*\[0,2\], \[\[0,1\]\]$/s);
  await expect(problems.first()).toContainText(/음수\(-1\).*3행/s);
});

test("the box is read as it is typed in, by keyboard alone", async ({ page }) => {
  await page.getByRole("button", { name: "Paste", exact: true }).press("Enter");
  await expect(box(page)).toBeFocused();
  await page.keyboard.type(SMALL.slice(0, -1));
  await expect(page.locator(".problem")).toContainText("The edge list is not closed");
  await page.keyboard.type("]");
  await expect(cards(page)).toContainText("2 sheep, 1 wolf");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expectTree(page, SMALL);
});

test("half-typed text outlasts a later paste", async ({ page }) => {
  await press(page, "Paste");
  await box(page).fill("[0,0,1], [[0,");
  await press(page, "Close");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await paste(page, "hello");
  await expect(page.locator(".problem")).toContainText("No tree was found");
  await expect(box(page)).toHaveValue("[0,0,1], [[0,");

  await press(page, "Close");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await paste(page, "[0,2], [[0,1]]");
  await expect(box(page)).toHaveValue("[0,2], [[0,1]]");
  await press(page, "Bring back what I typed");
  await expect(box(page)).toHaveValue("[0,0,1], [[0,");
  await expect(page.locator(".problem")).toContainText("The edges are missing");
});

test("many trees come in pages", async ({ page }) => {
  const trees = cases("answers");
  await paste(page, trees.map(asText).join("\n"));
  await expect(page.getByText(`${trees.length} trees found`)).toBeVisible();
  await expect(cards(page)).toHaveCount(12);
  await press(page, "More trees");
  await page.getByRole("button", { name: /^Tree 13 / }).click();
  await expectTree(page, asText(trees[12]));
});

test("files are dropped or chosen, and one past the limit is refused", async ({ page }) => {
  await drop(page, ["\ufeffinfo = [0,0,1]\r\n", "edges = [[0,1],[0,2]]"]);
  await expectTree(page, SMALL);

  await press(page, "Paste");
  await box(page).fill("my notes");
  await expect(page.locator(".problem")).toContainText("No tree was found");
  const choose = (buffer) =>
    page.getByLabel("Choose a file").setInputFiles({ name: "a.py", mimeType: "text/plain", buffer });
  await choose(Buffer.alloc(2 ** 20 + 1, " "));
  await expect(page.locator(".problem")).toContainText("limit of 1 MB");
  await choose(Buffer.from(OTHER, "utf16le"));
  await expect(page.locator(".problem")).toContainText("Save the file as UTF-8");
  await expect(box(page)).toHaveValue("my notes");
  await choose(Buffer.from(OTHER));
  await expectTree(page, OTHER);
});

test("a pasted link opens at its step", async ({ page }) => {
  await paste(page, "https://example.com/a/#info=001&amp;edges=0-1,0-2&amp;step=3\n");
  await expectTree(page, SMALL);
  await expectStep(page, 3);
  await paste(page, "https://example.com/a/#info=001&edges=0-1");
  await expect(page.locator(".problem")).toContainText("damaged or cut short");
});

test("the checker keeps what is pasted into it, except under the Paste dialog", async ({ page }) => {
  await press(page, "Check my code");
  await page.locator(".cm-content").click();
  await paste(page, `solution(${SMALL})`);
  await expect(page.locator(".cm-content")).toContainText(SMALL);
  await press(page, "Watch");
  await expectTree(page, asText(EXAMPLE_1));

  await press(page, "Check my code");
  await press(page, "Paste");
  await expect(box(page)).toBeFocused();
  await drop(page, [OTHER]);
  await expectTree(page, OTHER);
  await press(page, "Check my code");
  await expect(page.locator(".cm-content")).toContainText(SMALL);
});
