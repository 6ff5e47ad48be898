import { expect } from "@playwright/test";
import { record, STRATEGIES } from "sheep-and-wolves";
import { LANGUAGES } from "../../www/core/languages.js";
import { EXAMPLE_1, WORST_TREE } from "../support/cases.js";
import { expectAccessible, press } from "../support/exchange.js";
import { listingSource } from "../support/listings.js";
import { expectStep, linkTo, test } from "../support/watch.js";

async function open(page, tree, rest) {
  await page.goto("about:blank");
  await page.goto(linkTo(tree, rest && `&${rest}`));
  await expect(page.locator(".watch")).toBeVisible();
}

/** The other panels have their own tests. */
async function expectPanelAccessible(page) {
  await page.addStyleTag({ content: ".watch > :not(.code-panel) { visibility: hidden }" });
  await expectAccessible(page);
}

const current = (page) => page.locator(".listing [aria-current]");
const explanation = (page) => page.locator(".line-control p");
const picker = (page, name) => page.getByRole("combobox", { name, exact: true });
const variable = (page, scope, name) =>
  page.getByRole("group", { name: scope, exact: true }).locator(`[data-name="${name}"] dd`);
const expectCells = (value, label) => expect(value.getByRole("img")).toHaveAccessibleName(label);

/** Presses Line forward once for each of these rows, which must be marked in turn. */
async function expectRows(page, rows) {
  for (const row of rows) {
    await press(page, "Forward one line");
    await expect(current(page)).toHaveText(row);
  }
}

test("each strategy opens in its own language, until one is chosen", async ({ page }) => {
  await open(page, EXAMPLE_1);
  await expect(picker(page, "Programming language")).toHaveValue("python");
  await expect(page.locator(".listing .token-keyword").first()).toHaveText("def");
  await picker(page, "Strategy").selectOption({ label: "visited array" });
  await expect(picker(page, "Programming language")).toHaveValue("java");
  await expect(current(page)).toHaveText("void dfs(int sheep, int wolf) {");
  await expect(current(page).locator(".token-keyword").first()).toHaveText("void");
  await picker(page, "Programming language").selectOption("javascript");
  await picker(page, "Strategy").selectOption("path");
  await expect(current(page)).toHaveText("function dfs(sheep, wolf) {");
});

test("every listing is shown and copied as it is in its file", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, EXAMPLE_1);
  for (const strategy of STRATEGIES) {
    await picker(page, "Strategy").selectOption(strategy);
    for (const language of Object.keys(LANGUAGES)) {
      await picker(page, "Programming language").selectOption(language);
      const source = listingSource(strategy, language);
      await expect
        .poll(() => page.locator(".listing code").allTextContents())
        .toEqual(source.trimEnd().split("\n"));
      await expect(current(page).last()).toBeInViewport({ ratio: 0.9 });
      await press(page, "Copy the code");
      await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(source);
    }
  }
});

test("Line begins by building the adjacency map, and goes both ways within step 0", async ({ page }) => {
  await open(page, EXAMPLE_1);
  await expectRows(page, [/def solution/, /num2edges = /, /for parent, child/, /append\(child\)/]);
  await expect(explanation(page)).toHaveText("Add 1 to the children of 0.");
  await expect(variable(page, "Shared", "num2edges").locator(".changed")).toHaveText("0:[1]");
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(variable(page, "Shared", "num2edges")).toHaveText("{ }");
  await expectStep(page, 0);
  await page.keyboard.press("ArrowRight");
  await expect(explanation(page)).toContainText("nothing to undo");
});

test("frontier copies its list, and the caller keeps its own", async ({ page }) => {
  await open(page, EXAMPLE_1, "step=1");
  await expectRows(page, [/if nwolf/, /can_go.extend/, /for next_loc/, /can_go.copy/, /rest.remove/]);
  await expectStep(page, 2);
  await expectCells(variable(page, "This call", "can_go"), "1, 8");
  await expectCells(variable(page, "This call", "rest"), "8");
  await expect(variable(page, "This call", "rest").locator(".gone")).toHaveText("1");

  // The first press finishes the step that the line is in.
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expectCells(variable(page, "This call", "used"), "true at 0, 1");
  await expectCells(variable(page, "This call", "can_go"), "8");
  await press(page, "Call that entered node 0");
  await expectCells(variable(page, "This call", "used"), "true at 0");
  await expectCells(variable(page, "This call", "can_go"), "1, 8");
  await expect(current(page)).toHaveText(/dfs\(next_loc/);

  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".call-stack [aria-pressed=true]")).toHaveText("8");
});

test("visited undoes its mark in the one shared array, and skips a visited child", async ({ page }) => {
  // Step 5 leaves the pruned call 0, 1, 8, 2.
  await open(page, EXAMPLE_1, "strategy=visited&step=5");
  const visited = variable(page, "Shared", "visited");
  await expectCells(visited, "true at 0–2, 8");
  await expectRows(page, ["visited[child] = false;"]);
  await expectCells(visited, "true at 0, 1, 8");
  await expect(visited.locator(".changed")).toHaveText("2");
  await expect(explanation(page)).toContainText("Undo the mark on node 2");

  await open(page, EXAMPLE_1, "strategy=visited&step=1&code=python");
  await expectRows(page, [/if wolf/, /for node/, /if not visited/, /for child/, /if visited/, "continue"]);
  await expect(variable(page, "This call", "child")).toHaveText("1");
});

test("deep in the worst legal tree, variables and the folded stack agree with the log", async ({ page }) => {
  const log = record(WORST_TREE, "path");
  const step = log.stepOfCall(2_000_000_000);
  const { path, sheep } = log.at(step);
  await open(page, WORST_TREE, `strategy=path&step=${step}`);
  await expectCells(variable(page, "Shared", "path"), path.join(", "));
  await expect(variable(page, "This call", "sheep")).toHaveText(`${sheep}`);
  await expect(page.locator(".listing .ran", { hasText: "path.add(child)" })).toBeVisible();
  await expect(page.locator(".call-stack button")).toHaveText(["solution", ...path.slice(-5).map(String)]);

  await picker(page, `${path.length - 5} more calls`).selectOption({ index: 3 });
  await expect(variable(page, "This call", "sheep")).toHaveText("3");
  await expect(variable(page, "This call", "child")).toHaveText(`${path[3]}`);

  await expectRows(page, ["if (wolf >= sheep) return;"]);
  await expectStep(page, step + 1);
  await press(page, "Back one line");
  await expectStep(page, step);

  await page.keyboard.press("End");
  await expect(current(page)).toHaveText("return maxSheep;");
  await expect(current(page)).toBeInViewport({ ratio: 0.9 });
  await expect(variable(page, "Shared", "maxSheep")).toHaveText("17");
  await expect(page.getByRole("button", { name: "Forward one line" })).toBeDisabled();
  expect(await page.evaluate(() => scrollY + document.querySelector("main").scrollTop)).toBe(0);
  log.free();
});

test("a 256-deep stack is shown, with a word on masks that are too narrow for it", async ({ page }) => {
  const edges = Array.from({ length: 255 }, (_, node) => [node, node + 1]);
  await open(page, { info: Array(256).fill(0), edges }, "strategy=memo&step=511");
  await expect(variable(page, "This call", "mask")).toHaveText("bits 0–255");
  await expect(variable(page, "Shared", "seen")).toContainText("256 masks");
  await expect(picker(page, "251 more calls")).toBeVisible();
  await expect(page.locator(".mask-warning")).toHaveCount(0);
  await picker(page, "Programming language").selectOption("java");
  await expect(page.locator(".mask-warning")).toContainText("32 nodes");
});

for (const colorScheme of ["light", "dark"]) {
  test(`on a phone, in Korean and ${colorScheme}, the panel fits and is accessible`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    await open(page, WORST_TREE, "step=3000000000&code=cpp&lang=ko");
    await press(page, "코드");
    await press(page, "한 줄 앞으로");
    await expect(explanation(page)).toHaveText("15번 노드는 아직 방문하지 않았으니 계속해요.");
    await expect(current(page)).toBeInViewport({ ratio: 0.9 });
    for (const box of await page.locator("html, .code-panel, .listing, .program-state").all()) {
      expect(await box.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    }
    for (const control of await page.locator(".code-panel :is(button, select)").all()) {
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThan(43.9);
    }
    await expectPanelAccessible(page);
  });

  test(`lit rows and marked changes are accessible in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const strategy of ["frontier", "visited", "memo"]) {
      await open(page, EXAMPLE_1, `strategy=${strategy}&step=8`);
      await expect(page.locator(".listing .token-keyword").first()).toBeAttached();
      await expectPanelAccessible(page);
    }
  });
}
