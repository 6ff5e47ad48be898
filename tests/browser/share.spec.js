import { readFile } from "node:fs/promises";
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

async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await download.path());
}

/** Draws an image file by itself: its size, and the share of it that is not background. */
function inspect(page, bytes, type) {
  return page.evaluate(
    async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const context = new OffscreenCanvas(400, 400).getContext("2d");
      context.drawImage(image, 0, 0, 400, 400);
      const pixels = new Uint32Array(context.getImageData(0, 0, 400, 400).data.buffer);
      const drawn = pixels.filter((pixel) => pixel !== pixels[802]).length / pixels.length;
      return { width: image.width, height: image.height, drawn };
    },
    `data:${type};base64,${bytes.toString("base64")}`,
  );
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

test("each picture is a file that needs nothing else", async ({ page }) => {
  await visit(page, `${EXAMPLE}&step=20`);
  const numbers = {
    Pasture: await page.locator(".pasture text").allTextContents(),
    "Search tree": await page.locator(".search-tree text").allTextContents(),
  };
  await press(page, "Share");
  for (const [name, texts] of Object.entries(numbers)) {
    const svg = await save(page, `${name}: save as SVG`);
    expect(`${svg}`).not.toMatch(/var\(|class=|style|href|<!--/);
    expect([...`${svg}`.matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text)).toEqual(texts);
    const vector = await inspect(page, svg, "image/svg+xml");
    const bitmap = await inspect(page, await save(page, `${name}: save as PNG`), "image/png");
    expect([bitmap.width, bitmap.height]).toEqual([2 * vector.width, 2 * vector.height]);
    for (const { drawn } of [vector, bitmap]) expect(drawn > 0.03 && drawn < 0.6).toBe(true);
  }
});

test("the tallest tree still fits a PNG", async ({ page }) => {
  const edges = Array.from({ length: 255 }, (_, node) => [node, node + 1]);
  await visit(page, linkTo({ info: Array(256).fill(0), edges }));
  await press(page, "Share");
  const { height, drawn } = await inspect(page, await save(page, "Pasture: save as PNG"), "image/png");
  expect(height).toBeGreaterThan(16_000);
  expect(drawn).toBeGreaterThan(0.03);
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
    `${baseURL}${EXAMPLE}&strategy=frontier&step=71&lang=en`,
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
