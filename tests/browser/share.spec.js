import { expect } from "@playwright/test";
import { EXAMPLE_1 } from "../support/cases.js";
import { asText, expectAccessible, expectTree, press, visit } from "../support/exchange.js";
import { expectStep, linkTo, test } from "../support/watch.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const EXAMPLE = linkTo(EXAMPLE_1).slice("./".length);

async function copy(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, button);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

test("the copied link opens the same screen", async ({ page, baseURL }) => {
  await visit(page, `?utm_source=chat${EXAMPLE}&strategy=path&step=40&code=cpp`);
  await press(page, "Share");
  await expectAccessible(page);
  const link = await copy(page, "Copy link");
  expect(link).toBe(`${baseURL}${EXAMPLE}&strategy=path&step=40&code=cpp&lang=en`);
  await visit(page, new URL(link).hash);
  await expectStep(page, 40);
});

test("the tree copied in each language pastes back the same", async ({ page }) => {
  const starts = {
    Python: "info = [",
    Java: "int[] info",
    "C++": "vector<int>",
    JavaScript: "const",
    JSON: "{",
  };
  for (const [language, start] of Object.entries(starts)) {
    await visit(page, EXAMPLE);
    await press(page, "Share");
    await page.getByRole("dialog").getByRole("button", { name: language, exact: true }).click();
    await expect(page.getByRole("textbox", { name: "The tree as code" })).toHaveValue(
      new RegExp(`^${start.replace(/[[{]/g, "\\$&")}`),
    );
    await copy(page, "Copy code");
    await visit(page, "#info=0&edges=");
    await page.keyboard.press("ControlOrMeta+V");
    await expectTree(page, asText(EXAMPLE_1));
  }
});

test("the snippet shows a player that loops, and leaves storage alone", async ({ page, baseURL }) => {
  await visit(page, EXAMPLE);
  await press(page, "Share");
  await page.getByLabel("Loop over steps").check();
  await page.getByLabel("First step of the loop").fill("70");
  await expect(page.getByText("the smaller first")).toBeVisible();
  await page.getByLabel("Last step of the loop").fill("72");
  await expect(page.getByRole("textbox", { name: "Player for a blog post" })).toHaveValue(/loop=70-72/);
  const body = `<!doctype html><h1>A post</h1>${await copy(page, "Copy HTML")}<div style="height: 300vh"></div>`;

  await page.route("**/post.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto("./post.html");
  const player = page.frameLocator("iframe");
  const slider = player.getByRole("slider", { name: "Step" });
  const seen = await slider.evaluate(async (input) => {
    const steps = [input.value];
    while (steps.length < 5) {
      await new Promise(requestAnimationFrame);
      if (input.value !== steps.at(-1)) steps.push(input.value);
    }
    return steps.join();
  });
  expect("70,71,72,70,71,72,70").toContain(seen);

  await player.getByRole("button", { name: "Pause" }).click();
  await slider.fill("71");
  await expect(player.getByRole("link")).toHaveAttribute(
    "href",
    `${baseURL}${EXAMPLE}&strategy=frontier&step=71&code=python&lang=en`,
  );
  await player.locator(".pasture").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the player waits under reduced motion, takes keys, and fits a phone", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 360, height: 480 });
  await visit(page, `${EXAMPLE}&embed=1&loop=5-9`);
  await expect(page.getByRole("button", { name: "Play the search" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("slider")).toHaveValue("6");
  await expectAccessible(page);
});

test("the player's keys and buttons stay in its loop, and a move outside it ends the loop", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, `${EXAMPLE}&embed=1&loop=2-5`);
  const shown = page.locator(".scrubber span");
  for (const [key, step] of [
    ["End", "5"],
    ["ArrowRight", "5"],
    ["Home", "2"],
    ["ArrowLeft", "2"],
  ]) {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(shown).toHaveText(step);
  }
  const [first, back, , forward, last] = await page.locator(".transport button").all();
  for (const [button, step] of [
    [last, "5"],
    [forward, "5"],
    [first, "2"],
    [back, "2"],
  ]) {
    await button.click({ force: true });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(shown).toHaveText(step);
  }

  await visit(page, `${EXAMPLE}&embed=1&loop=0-1`);
  await page.locator('.pasture .node[data-node="8"]').click();
  await expect(page.getByRole("slider")).toHaveAttribute("max", "907");
  await expect(page.getByRole("slider")).toHaveValue(await shown.textContent());
});

test("the player can show the code or the search tree, and shows neither unless asked", async ({ page }) => {
  await visit(page, `${EXAMPLE}&step=6&code=java`);
  await press(page, "Share");
  const addresses = [];
  for (const panel of ["Pasture alone", "With the code", "With the search tree"]) {
    await page.getByLabel("The player's panels").selectOption(panel);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    addresses.push(new URL(await page.getByRole("link", { name: "Preview" }).getAttribute("href")).hash);
  }
  expect(addresses[0]).toBe(`${EXAMPLE}&strategy=frontier&step=6&lang=en&embed=1`);
  await page.setViewportSize({ width: 360, height: 560 });
  await visit(page, addresses[0]);
  await expect(page.locator(".player .pasture")).toBeVisible();
  await expect(page.locator(".listing, .search-tree")).toHaveCount(0);

  await visit(page, addresses[1]);
  await expect(page.locator(".listing")).toContainText("class Solution");
  await expect(page.locator(".listing [aria-current]")).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(page);

  await visit(page, `${addresses[2]}&loop=6-7`);
  await page.locator('[data-call="3"] .node-number').click();
  await expect(page.getByRole("slider")).toHaveValue("4");
});
